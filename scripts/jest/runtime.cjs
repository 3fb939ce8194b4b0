const { createRequire } = require('node:module');
const Runtime = require('jest-runtime').default;

/** Together they take a second to load. They never see a suite's mocks or fake timers. */
const LARGE_LIBRARIES =
  /^(@(aws-sdk|fastify|nestjs)\/[^/]+|docx|fastify|ioredis|kafkajs|mysql2(\/promise)?|pino|playwright-core|prom-client|redlock|reflect-metadata|typeorm|undici)$/;

/** Lets Node load the large libraries, once for each worker. Jest would load them for each suite. */
module.exports = class SharingRuntime extends Runtime {
  /** @param {ConstructorParameters<typeof Runtime>} parameters */
  constructor(...parameters) {
    super(...parameters);
    // Decorators store their metadata on `Reflect`, where Nest and TypeORM must find it.
    parameters[1].global.Reflect = Reflect;
  }

  /**
   * @override
   * @param {string} from
   * @param {string} name
   */
  requireModuleOrMock(from, name) {
    return LARGE_LIBRARIES.test(name)
      ? createRequire(from)(name)
      : super.requireModuleOrMock(from, name);
  }
};
