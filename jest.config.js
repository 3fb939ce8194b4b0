const { TEST_LEFT_OUT, TEST_MYSQLD, TEST_KUBECTL } = process.env;

/** Kinds of suite whose programs are not here. `.ci/run` brings MySQL, kubectl and Compose. */
const leftOut = [
  ...(TEST_LEFT_OUT ? TEST_LEFT_OUT.split(',') : []),
  ...(TEST_MYSQLD ? [] : ['mysql']),
  ...(TEST_KUBECTL ? [] : ['manifests']),
];

export default {
  testEnvironment: '<rootDir>/scripts/jest/environment.cjs',
  // Libraries' timers may still read their globals after a suite has ended.
  testEnvironmentOptions: { globalsCleanup: 'off' },
  testMatch: ['**/*.test.ts'],
  testPathIgnorePatterns: ['/node_modules/', ...leftOut.map((kind) => `\\.${kind}\\.test\\.ts$`)],
  modulePathIgnorePatterns: [
    '<rootDir>/((packages|packages/connectors|services|infra|tests)/[^/]+/)?dist/',
  ],
  // Suites start real servers and processes, which a busy machine makes slow.
  testTimeout: 120_000,
  // Much of a suite's time is spent waiting, so it takes four to keep two cores busy.
  maxWorkers: 4,
  testSequencer: '<rootDir>/scripts/jest/longest-first.cjs',
  runtime: '<rootDir>/scripts/jest/runtime.cjs',
  moduleNameMapper: {
    '^@catraca/(calendar|connector-kit|events|limiter|platform|simulators|tables)$':
      '<rootDir>/packages/$1/src/index.ts',
    '^@catraca/connector-kit/(.+)$': '<rootDir>/packages/connector-kit/src/$1/index.ts',
    '^@catraca/connector-(.+)$': '<rootDir>/packages/connectors/$1/src/index.ts',
    '^@catraca/platform/basics$': '<rootDir>/packages/platform/src/basics.ts',
    '^(\\.{1,2}/.*)\\.js$': '$1',
  },
  // Libraries are compiled too: before Node 24, jest cannot require those that are ES modules.
  transformIgnorePatterns: [],
  transform: {
    '^.+\\.[tj]s$': [
      '@swc/jest',
      {
        module: { type: 'commonjs' },
        // An inline map would be parsed again with its module, for every suite.
        sourceMaps: true,
        jsc: {
          target: 'es2023',
          parser: { syntax: 'typescript', decorators: true },
          transform: {
            legacyDecorator: true,
            decoratorMetadata: true,
            useDefineForClassFields: false,
          },
        },
      },
    ],
  },
};
