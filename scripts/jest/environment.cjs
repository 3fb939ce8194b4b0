const vm = require('node:vm');
const { TestEnvironment } = require('jest-environment-node');

/**
 * Jest's own environment, but with an ordinary global object. Jest's is a proxy, which makes each
 * use of `Math` or `Date` many times slower, and serves only to delete globals after a suite.
 */
module.exports = class PlainGlobalsEnvironment extends TestEnvironment {
  /** @param {ConstructorParameters<typeof TestEnvironment>} parameters */
  constructor(...parameters) {
    const { createContext } = vm;
    Object.assign(vm, { createContext: () => createContext(vm.constants.DONT_CONTEXTIFY) });
    super(...parameters);
    Object.assign(vm, { createContext });
  }
};
