import { now, pause } from '../clock.js';
import type { Fault } from '../history.js';
import type { Provider } from '../load/provider.js';
import { SERVERS, type Action, type Planned } from '../schedule.js';
import type { Deployment } from './deployment.js';
import type { Ingress } from './ingress.js';
import type { Replica } from './replica.js';
import { breakServer, type Undo } from './server-faults.js';

/** About how long a request takes to reach its transaction. */
const INTO_A_REQUEST_MS = 5;

function detailOf(action: Action): string | undefined {
  if (action.kind === 'skew') return `${action.offsetMs / 1000} s`;
  if (action.kind === 'silence') return `${action.silence}, for ${action.replica ?? 'all'}`;
  if (action.kind === 'lose-topic') return action.topics.join(', ');
  return 'broker' in action ? `only broker ${action.broker}` : undefined;
}

/** Carries out the faults, and records when each really began and ended. */
export class FaultInjector {
  readonly faults: Fault[] = [];
  readonly crashes: string[] = [];

  constructor(
    private readonly deployment: Deployment,
    private readonly ingress: Ingress,
    private readonly provider: Provider,
    private readonly say: (line: string) => void,
  ) {}

  async rollingRestart(): Promise<void> {
    this.say('rolling restart');
    const from = now();
    for (const replica of this.deployment.replicas) await this.replace(replica);
    this.faults.push({ kind: 'rolling-restart', target: 'all', from, to: now() });
  }

  /** Faults overlap, unless they have the same target. */
  async carryOut(plan: Planned[]): Promise<void> {
    const queues = new Map<string, Promise<void>>();
    for (const planned of plan) {
      const turn = Promise.all([queues.get(planned.target), pause(planned.atMs)]);
      queues.set(
        planned.target,
        turn.then(() => this.inflict(planned)),
      );
    }
    await Promise.all(queues.values());
  }

  async reviveCrashed(): Promise<void> {
    for (const replica of this.deployment.replicas.filter((it) => it.hasCrashed)) {
      this.crashes.push(`${replica.name} ended by itself, with ${replica.process.endedBy}`);
      await replica.start();
    }
  }

  private async replace(replica: Replica): Promise<void> {
    await this.ingress.withdraw(replica);
    const code = await replica.stop('SIGTERM');
    if (code !== 0) this.crashes.push(`${replica.name} ended with code ${code} on SIGTERM`);
    await replica.start();
    await this.ingress.admit(replica);
  }

  private async inflict(planned: Planned): Promise<void> {
    await this.reviveCrashed();
    const { kind, target, lastsMs } = planned;
    const detail = detailOf(planned);
    if (kind === 'kill' || kind === 'freeze') await this.catchAtWork(target);
    this.say(`${kind} ${target}${detail ? ` (${detail})` : ''} for ${lastsMs} ms`);
    const from = now();
    const undo = await this.begin(planned);
    await pause(lastsMs);
    // Read before `undo`, since a thawed process may act before this one reads the clock again.
    const undoneAt = now();
    await undo();
    this.faults.push({ kind, target, detail, from, to: kind === 'freeze' ? undoneAt : now() });
  }

  /** Waits a little for the replica to be in the middle of a call or a request. */
  private async catchAtWork(target: string): Promise<void> {
    const replica = this.deployment.replicas.find(({ name }) => name === target);
    if (replica?.serves('sync')) await this.provider.nextCall(target);
    else if (replica) await this.ingress.nextRequest(replica).then(() => pause(INTO_A_REQUEST_MS));
  }

  private async begin(action: Action): Promise<Undo> {
    const { deployment } = this;
    const server = SERVERS.find((name) => name === action.target);
    if (server && deployment.servers) return breakServer(deployment.servers, server, action);

    const replica = deployment.replica(action.target);
    if (action.kind === 'skew') {
      replica.skew(action.offsetMs);
      return () => replica.skew(0);
    }
    if (action.kind === 'freeze') {
      replica.process.freeze();
      return () => replica.process.thaw();
    }
    if (action.kind === 'full-disk') {
      await replica.fillDisk();
      return () => replica.freeDisk();
    }
    await replica.stop('SIGKILL');
    return () => replica.start();
  }
}
