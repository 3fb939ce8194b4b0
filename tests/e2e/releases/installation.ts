import { once } from 'node:events';
import { rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { freePort, scratchFolder, startMariaDb, startRedis } from '@catraca/local-servers';
import { Api } from '../support/api.js';
import { CatracaProcess } from '../support/catraca-process.js';

// Kept data depends on these, so they never change. The ports are below those of `freePort`.
const ADMIN_TOKEN = 'dummy-admin-token-for-the-kept-data';
const SECRET = 'dummy-secret-for-the-kept-data-only';
const PROVIDER_PORTS = { embedded: 11_873, mysql: 11_874 };
export const PROVIDER_TOKEN = 'dummy-token-of-the-kept-connection';

/** One process on SQLite or MariaDB, with the provider that its kept connection calls. */
export class Installation {
  servers = [];
  calls = [];
  /** The provider leaves the calls of these accounts unanswered. */
  silentAccounts = [];

  constructor(readonly size) {}

  async prepare(mariadbSettings?) {
    this.folder = await scratchFolder('release');
    this.dataDir = join(this.folder, 'data');
    if (this.size === 'mysql')
      this.servers = await Promise.all([startMariaDb(mariadbSettings), startRedis()]);
    this.databaseUrl = this.servers[0]?.address;
    this.process = new CatracaProcess(undefined, {
      PORT: String(await freePort()),
      CATRACA_DATA_DIR: this.dataDir,
      CATRACA_ADMIN_TOKEN: ADMIN_TOKEN,
      CATRACA_SECRET: SECRET,
      CATRACA_TIME_ZONE: 'America/Sao_Paulo',
      DATABASE_URL: this.databaseUrl,
      REDIS_URL: this.servers[1]?.address,
    });
    this.api = new Api(() => this.process.url, ADMIN_TOKEN);

    this.provider = createServer(({ url, headers }, response) => {
      const account = url.slice(1);
      this.calls.push(account);
      if (headers.authorization !== `Bearer ${PROVIDER_TOKEN}`) response.writeHead(401).end();
      else if (!this.silentAccounts.includes(account))
        response.end(`[{"id":"${account}","total":10.50}]`);
    });
    await once(this.provider.listen(PROVIDER_PORTS[this.size], '127.0.0.1'), 'listening');
    this.providerUrl = `http://127.0.0.1:${PROVIDER_PORTS[this.size]}`;
  }

  async dispose() {
    await this.process?.kill();
    this.provider?.close().closeAllConnections();
    await Promise.all(this.servers.map((it) => it.dispose()));
    if (this.folder) await rm(this.folder, { recursive: true, force: true });
  }
}
