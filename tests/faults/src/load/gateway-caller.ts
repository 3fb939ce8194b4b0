import { pause } from '../clock.js';
import type { GatewayCall } from '../history.js';
import type { Client } from './client.js';
import type { Jobs } from './jobs.js';
import { BRISK } from './quotas.js';
import { CALENDAR_CONNECTION } from './steady-sources.js';

const OWN_CONNECTION = 'relayed';
const CONNECTIONS = [OWN_CONNECTION, CALENDAR_CONNECTION];
const BETWEEN_CALLS_MS = 1200;

/** A program that spends two of the jobs' quotas through the gateway. It never sends a call again. */
export class GatewayCaller {
  readonly calls: GatewayCall[] = [];
  private token = '';

  constructor(
    private readonly client: Client,
    private readonly jobs: Jobs,
  ) {}

  async prepare(): Promise<void> {
    const source = (): object => ({});
    await this.jobs.connect({ name: OWN_CONNECTION, quota: BRISK, accounts: ['a'], source });
    this.token = (await this.client.issue({ role: 'gateway', connections: CONNECTIONS })).token;
  }

  async run(stopping: AbortSignal): Promise<void> {
    await Promise.all(CONNECTIONS.map((connection) => this.keepCalling(connection, stopping)));
  }

  private async keepCalling(connection: string, stopping: AbortSignal): Promise<void> {
    for (let count = 0; !stopping.aborted; count += 1) {
      const path = `/${connection}/live-${count}`;
      const { body, ...attempt } = await this.client.sendOnce({
        service: 'sync',
        method: 'GET',
        path: `/connections/${connection}/proxy${path}`,
        token: this.token,
        headers: { prefer: 'wait=3' },
      });
      const answeredPath = (body as { path?: string } | undefined)?.path;
      this.calls.push({ ...attempt, path, answeredPath });
      await pause(BETWEEN_CALLS_MS, stopping);
    }
  }
}
