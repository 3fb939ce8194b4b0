/** From the slowest kind of suite to the quickest. */
const KINDS = [/sync-engine/, /\.(cluster|browser)\.test\.ts$|install\./, /\/tests\//, /./];

/** @param {{ path: string }} suite */
const rank = ({ path }) => KINDS.findIndex((kind) => kind.test(path));

/** Jest's own order is by file size on a new clone, so the slow one-line cluster suites came last. */
module.exports = class LongestFirst {
  /** @param {{ path: string }[]} suites */
  sort(suites) {
    return suites.toSorted((a, b) => rank(a) - rank(b));
  }

  cacheResults() {}
};
