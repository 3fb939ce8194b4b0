import { quotasAreUsedUp } from '../checks/progress.js';
import { now, pause } from '../clock.js';
import type { History } from '../history.js';
import { ChangingSource } from './changing-source.js';
import type { Client } from './client.js';
import { Doors } from './doors.js';
import { GatewayCaller } from './gateway-caller.js';
import { Jobs } from './jobs.js';
import { OfflineKiosks } from './offline-kiosks.js';
import type { Provider } from './provider.js';
import { QUOTAS } from './quotas.js';
import { Revoker, type Place } from './revoker.js';
import { CALENDAR_CONNECTION, SteadySources } from './steady-sources.js';

const WARM_UP_MS = 2000;
const LONGEST_WARM_UP_MS = 120_000;
const DASHBOARD_POLL_MS = 1000;

type LoadHistory = Pick<
  History,
  | 'rooms'
  | 'quotas'
  | 'scans'
  | 'uploads'
  | 'revocations'
  | 'gatewayCalls'
  | 'calls'
  | 'connections'
  | 'changing'
  | 'calendarConnection'
  | 'arrivals'
>;

/** Everyone who uses the product during a run. */
export class Load {
  readonly doors: Doors;
  readonly changing: ChangingSource[];
  private readonly kiosks: OfflineKiosks;
  private readonly revoker: Revoker;
  private readonly steady: SteadySources;
  private readonly gateway: GatewayCaller;

  constructor(
    private readonly client: Client,
    private readonly provider: Provider,
    places: Place[],
    seed: number,
  ) {
    const jobs = new Jobs(client, provider);
    this.doors = new Doors(client, seed);
    this.kiosks = new OfflineKiosks(client, this.doors, seed);
    this.revoker = new Revoker(client, places);
    this.steady = new SteadySources(jobs, seed);
    this.gateway = new GatewayCaller(client, jobs);
    this.changing = (['page', 'offset'] as const).map(
      (paging) => new ChangingSource(client, jobs, paging, seed),
    );
  }

  get history(): LoadHistory {
    return {
      rooms: [...this.doors.rooms, ...this.kiosks.rooms],
      quotas: QUOTAS,
      scans: this.doors.scans,
      uploads: this.kiosks.uploads,
      revocations: this.revoker.revocations,
      gatewayCalls: this.gateway.calls,
      calls: this.client.calls,
      connections: this.steady.connections,
      changing: this.changing.map((it) => it.history),
      calendarConnection: CALENDAR_CONNECTION,
      arrivals: this.provider.arrivals,
    };
  }

  async prepare(destination?: object): Promise<void> {
    for (const part of [this.doors, this.steady, this.gateway]) await part.prepare();
    for (const source of this.changing) await source.prepare(destination);
  }

  /** Once `stopping` aborts, each part finishes what it has begun. */
  async run(stopping: AbortSignal): Promise<void> {
    const { doors, kiosks, revoker, steady, gateway, changing } = this;
    const parts = [doors, kiosks, revoker, steady, gateway, ...changing];
    await Promise.all([...parts.map((it) => it.run(stopping)), this.watchDashboard(stopping)]);
  }

  /**
   * Waits until the scarce quotas have been used up and the gateway has refused a call, so that a fault
   * has a count to lose. On a busy machine that takes a while. If it never happens, the checks say so.
   */
  async warmUp(): Promise<void> {
    const deadline = now() + LONGEST_WARM_UP_MS;
    const seen = { quotas: QUOTAS, arrivals: this.provider.arrivals, faults: [] };
    const isWarm = (): boolean =>
      [...quotasAreUsedUp(seen)].length === 0 &&
      this.gateway.calls.some(({ reason }) => reason === 'no_permit');
    do await pause(WARM_UP_MS);
    while (!isWarm() && now() < deadline);
  }

  private async watchDashboard(stopping: AbortSignal): Promise<void> {
    for (; !stopping.aborted; await pause(DASHBOARD_POLL_MS, stopping)) {
      await this.client.call('analytics', '/analytics/rooms');
    }
  }
}
