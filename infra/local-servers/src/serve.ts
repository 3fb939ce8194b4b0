import { startCluster } from './cluster.js';
import { installCommand, installServers } from './programs.js';

const missing = await installServers();
if (missing.length > 0) {
  console.error(`Cannot start ${missing.join(', ')}. On Debian: ${installCommand(missing)}`);
  process.exit(1);
}

const interrupted = new Promise((resolve) => {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, resolve);
});
const cluster = await startCluster();
for (const [name, value] of Object.entries(cluster.env)) console.log(`${name}=${value}`);
console.error('Ready. Ctrl+C stops the servers and deletes their data.');
await interrupted;
await cluster.dispose();
