// Bundles the compiled command and its libraries into dist/, which is all that runs and ships.
import { cp, rm, writeFile } from 'node:fs/promises';
import { build } from 'rolldown';
import manifest from '../../package.json' with { type: 'json' };
import { ABSENT, FILES, FINDS_DRIVERS, KIT, MAIN, UNUSED, WORKERS } from './contents.js';
import { writeKitTypes } from './kit-types.js';
import { noticesOf } from './notices.js';
import { chunkName, keepPlaces, placeOf } from './places.js';

/**
 * Each CommonJS module is wrapped in an arrow function, which V8 parses at load and again when it
 * is called. A `function` in parentheses is parsed once, which shortens a start by a tenth.
 * @type {import('rolldown').Plugin}
 */
const parseOnce = {
  name: 'parse-once',
  renderChunk: (code) =>
    code.replace(/(?<=__(?:commonJS|esm)Min\(\()(\([\w$, ]*\)) => \{$/gm, 'function$1 {'),
};

await rm('dist', { recursive: true, force: true });
const { output } = await build({
  input: {
    catraca: `${MAIN}.js`,
    ...Object.fromEntries(Object.entries(KIT).map(([name, file]) => [name, `${file}.js`])),
    ...Object.fromEntries(WORKERS.map((file) => [placeOf(file).replace(/\.js$/, ''), file])),
  },
  platform: 'node',
  tsconfig: false,
  external: (id, importer = '') =>
    id in manifest.dependencies ||
    ABSENT.some((pattern) => pattern.test(id)) ||
    (FINDS_DRIVERS.test(importer) && ['mysql2', 'ioredis'].includes(id)),
  plugins: [
    keepPlaces,
    parseOnce,
    { name: 'unused', load: { filter: { id: UNUSED }, handler: () => 'module.exports = {};' } },
  ],
  onLog(level, log, report) {
    report(log.code === 'UNRESOLVED_IMPORT' ? 'error' : level, log);
  },
  output: {
    dir: 'dist',
    chunkFileNames: chunkName,
    // Nest, TypeORM and the migrations table go by class names.
    keepNames: true,
    // Names, lines and each module's path stay, so that a stack trace can be read without a source map.
    minify: false,
    // V8 keeps the source in memory, at two bytes a character if any one needs them.
    charset: 'ascii',
    comments: false,
  },
});

await cp(`${MAIN}.d.ts`, 'dist/catraca.d.ts');
await writeKitTypes();
for (const file of FILES) await cp(file, `dist/${placeOf(file)}`, { recursive: true });
const modules = output.flatMap((chunk) => (chunk.type === 'chunk' ? chunk.moduleIds : []));
await writeFile('dist/THIRD-PARTY-NOTICES.txt', noticesOf([...modules, ...FILES]));
