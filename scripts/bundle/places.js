import { relative, resolve } from 'node:path';

const FIND_FILES_BY_DIRNAME = /^libraries\/(piscina|swagger-ui-dist)\//;

/**
 * Where a file goes under dist/. A library's files go under `libraries/`.
 * @param {string} file
 * @returns {string}
 */
export function placeOf(file) {
  return relative('.', resolve(file))
    .replaceAll('\\', '/')
    .replace(/^.*node_modules\//, 'libraries/');
}

/**
 * Most chunks would be named after a folder called `dist` or `lib`, which tells a stack trace nothing.
 * @param {import('rolldown').PreRenderedChunk} chunk
 * @returns {string}
 */
export function chunkName({ name, moduleIds }) {
  const [, owner = name] = placeOf(moduleIds.at(-1) ?? '').split('/');
  return `${/^(build|dist|esm|index|lib)\b/.test(name) ? owner.replace('@', '') : name}.js`;
}

/**
 * Makes each module believe that it lies at its own place under dist/, so that it finds the files
 * beside it as it does unbundled. The chunks that hold such modules lie at the top of dist/.
 * @type {import('rolldown').Plugin}
 */
export const keepPlaces = {
  name: 'keep-places',
  transform: {
    filter: { id: { exclude: /^\0/ }, code: /import\.meta|__dirname/ },
    handler(code, id) {
      const place = placeOf(id);
      const url = `new URL(${JSON.stringify(place)}, import.meta.url)`;
      if (!place.startsWith('libraries/')) {
        if (/import\.meta\.(?!url)|createRequire/.test(code)) {
          this.error(`${place} must find its files by a path from import.meta.url.`);
        }
        const libraries = `${'../'.repeat(place.split('/').length - 1)}libraries/`;
        return code
          .replace(/(?<=new URL\(['"])(\.\.\/)+node_modules\//g, libraries)
          .replaceAll('import.meta.url', `${url}.href`);
      }
      if (place === 'libraries/@nestjs/swagger/dist/swagger-ui/swagger-ui.js') {
        // A require of its own making would hide swagger-ui-dist from the bundler.
        return code.replace('const require = createRequire(import.meta.url);', '');
      }
      if (!FIND_FILES_BY_DIRNAME.test(place)) return null;
      const folder = `require('node:url').fileURLToPath(new URL('.', ${url}))`;
      return code.replaceAll('__dirname', folder);
    },
  },
};
