// Writes the limiter's CommonJS build, from the ES one that tsc has just made.
import { cp, readdir, rm, writeFile } from 'node:fs/promises';
import { isAbsolute, join } from 'node:path';
import { build } from 'rolldown';

const dist = join(import.meta.dirname, '../packages/limiter/dist');
/** As deep as dist/stores, so that the same relative path leads to the Lua files. */
const commonjs = join(dist, 'commonjs');

await rm(commonjs, { recursive: true, force: true });
const files = await readdir(dist, { recursive: true });

await build({
  input: { index: join(dist, 'index.js'), 'middleware/nestjs': join(dist, 'middleware/nestjs.js') },
  platform: 'node',
  tsconfig: false,
  external: (id) => !(isAbsolute(id) || id.startsWith('.')),
  output: { dir: commonjs, format: 'cjs', chunkFileNames: '[name].js', esModule: true },
});

// Below this package.json, TypeScript reads the same declarations as CommonJS.
await writeFile(join(commonjs, 'package.json'), '{ "type": "commonjs" }\n');
for (const file of files.filter((name) => name.endsWith('.d.ts'))) {
  await cp(join(dist, file), join(commonjs, file));
}
