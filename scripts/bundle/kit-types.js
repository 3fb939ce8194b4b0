import { cp, readdir } from 'node:fs/promises';
import { isAbsolute, join, resolve } from 'node:path';
import { build } from 'rolldown';
import { dts } from 'rolldown-plugin-dts';
import { KIT, ZOD } from './contents.js';

const LOSSLESS_JSON_TYPES = resolve(
  'packages/connector-kit/node_modules/lossless-json/lib/types/stringify.d.ts',
);

/**
 * Writes the declarations of `catraca/connector`, so that they need no package but Node's own types.
 * @returns {Promise<void>}
 */
export async function writeKitTypes() {
  const { output } = await build({
    input: Object.fromEntries(
      Object.entries(KIT).map(([name, file]) => [`${name}.d`, `${file}.d.ts`]),
    ),
    tsconfig: false,
    external: (id) => !(isAbsolute(id) || /^(\.|@catraca\/|packages\/|lossless-json$)/.test(id)),
    treeshake: { moduleSideEffects: false },
    plugins: [
      {
        name: 'inline',
        resolveId: {
          order: 'pre',
          filter: { id: /^lossless-json$/ },
          handler: () => LOSSLESS_JSON_TYPES,
        },
      },
      dts({ dtsInput: true, tsconfig: false }),
    ],
    output: {
      dir: 'dist',
      paths: { zod: './libraries/zod/index.js' },
      postBanner: '/// <reference types="node" />',
    },
  });
  const imports = output.flatMap((chunk) => (chunk.type === 'chunk' ? chunk.imports : []));
  const missing = imports.find((id) => !/^(node:|zod$|\.\/)|\.d\.ts$/.test(id));
  if (missing) throw new Error(`The kit's types need ${missing}, which is not installed with it.`);
  for (const file of await readdir(ZOD, { recursive: true })) {
    if (/^(index|v4.(classic|core|locales).*)\.d\.ts$/.test(file)) {
      await cp(join(ZOD, file), join('dist/libraries/zod', file));
    }
  }
}
