/**
 * Long suites start first, so that none is left to run alone at the end. Those that mostly wait
 * are spread among those that mostly compute, so that the cores stay busy.
 */
const ORDER = [
  /\/install\./,
  /\/kafka-failovers\./,
  /\/console\.browser/,
  /\/outages\./,
  /\/sync-crashes\./,
  /\/faults\/src\/main\.cluster/,
  /\/(sieg|sync-engine)\./,
  /\/failovers\./,
  /\.(browser|keycloak)\./,
  /\/processes\.redis/,
  /\/(bedrock|ifood|main-path|reports|siscomex)\./,
  /\.cluster\./,
  /\/tests\/|\.(mariadb|redis)\./,
  /./,
];

/** @param {{ path: string }} suite */
const rank = ({ path }) => ORDER.findIndex((pattern) => pattern.test(path));

/** Jest's own order is by file size on a new clone, which puts the one-line cluster suites last. */
module.exports = class LongestFirst {
  /** @param {{ path: string }[]} suites */
  sort(suites) {
    return suites.toSorted((a, b) => rank(a) - rank(b) || a.path.localeCompare(b.path));
  }

  cacheResults() {}
};
