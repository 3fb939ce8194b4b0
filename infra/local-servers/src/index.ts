export { chromiumPath } from './chromium.js';
export { startCluster, type LocalCluster } from './cluster.js';
export { checkKafka, startKafka } from './kafka.js';
export { startMariaDb } from './mariadb.js';
export { installCommand, installServers, runProgram, type ServerName } from './programs.js';
export { startRedis } from './redis.js';
export { freePort, LocalServer, scratchFolder } from './server-process.js';
