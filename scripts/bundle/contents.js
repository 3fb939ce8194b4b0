// What goes into dist/. Paths are from the repository's root, and keep their place under dist/.
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';

/**
 * The folder of a library's `file`, as the package `from` finds it.
 * @param {string} from
 * @param {string} file
 * @returns {string}
 */
const libraryOf = (from, file) => dirname(createRequire(resolve(from)).resolve(file));

const piscina = libraryOf('services/sync/package.json', 'piscina');
const swagger = libraryOf('packages/platform/package.json', '@nestjs/swagger/package.json');
const swaggerUi = libraryOf(`${swagger}/package.json`, 'swagger-ui-dist');

export const ZOD = libraryOf('packages/connector-kit/package.json', 'zod');

export const MAIN = 'packages/cli/dist/index';

/** `catraca/connector` and its subpaths, by their names in dist/. They share the server's chunks. */
export const KIT = Object.fromEntries(
  ['', 'calendar', 'document-text', 'fiscal', 'lists', 'tables', 'testing'].map((part) => [
    part ? `connector.${part}` : 'connector',
    join('packages/connector-kit/dist', part, 'index'),
  ]),
);

/** Scripts that threads start by path. */
export const WORKERS = [
  'packages/cli/dist/plugins/resolve-hook.js',
  'packages/tables/workers/decode-text.js',
  'services/sync/dist/documents/extract-text.js',
  `${piscina}/worker.js`,
];

/** Files and folders that are read at run time. */
export const FILES = [
  'packages/console/dist',
  'packages/console/src/i18n/server',
  'packages/limiter/lua',
  'services/sync/node_modules/pdfjs-dist/cmaps',
  ...[
    'favicon-16x16.png',
    'favicon-32x32.png',
    'swagger-ui.css',
    'swagger-ui-bundle.js',
    'swagger-ui-bundle.js.LICENSE.txt',
    'swagger-ui-standalone-preset.js',
    'swagger-ui-standalone-preset.js.LICENSE.txt',
  ].map((name) => `${swaggerUi}/${name}`),
];

/** Libraries try these when asked for a feature that Catraca does not use, or do without them. */
export const ABSENT = [
  /^@nestjs\/(microservices|platform-express|websockets)/,
  /^class-(transformer|validator)/,
  /^@fastify\/(multipart|view)$/,
  /^@napi-rs\/nice/,
  /^pg-(cloudflare|native)$/,
];

/** TypeORM is handed its drivers. Its own ways to find them would load them into every process. */
export const FINDS_DRIVERS = /[\\/]typeorm[\\/]platform[\\/]PlatformTools\.js$/;

/** Modules that libraries load at start and Catraca never calls. They are left empty. */
export const UNUSED = [
  /\/typeorm\/driver\/(?!better-sqlite3|mysql|sqlite-abstract)[^/]+\/\w+(Driver|QueryRunner)\.js$/,
];
