import { Limiter } from '../../src/index.js';
import { on } from '../helpers.js';
import { PROCESSES, TIMEOUT_MS } from './arbitraries.js';

const HOUR_MS = 3_600_000;
const sleep = (ms) => new Promise((resolve) => (ms > 0 ? setTimeout(resolve, ms) : resolve()));
const never = new Promise(() => undefined);

/** Plays a history on jest's fake timers, and returns the calls that reached the provider. */
export async function simulate(history, store) {
  jest.useFakeTimers({ now: history.start, doNotFake: ['nextTick', 'queueMicrotask'] });
  try {
    return await new Simulation(history, store).run();
  } finally {
    jest.clearAllTimers();
    jest.useRealTimers();
  }
}

class Simulation {
  calls = [];
  /** The place of each grant in the store's order, by the id of its permit. */
  grants = new Map();
  messages = 0;
  raisedBy = 0;

  constructor(history, store) {
    Object.assign(this, { history, store });
    this.processes = Array.from({ length: PROCESSES }, () => this.startProcess());
  }

  async run() {
    for (const event of this.history.events) await this.play(event);
    await jest.advanceTimersByTimeAsync(15_000);
    const stuck = this.processes.reduce((sum, { waiting }) => sum + waiting, 0);
    return { calls: this.calls, stuck };
  }

  async play(event) {
    const process = this.processes[event.process];
    if (event.type === 'call') void this.call(process, event);
    if (event.type === 'wait') await jest.advanceTimersByTimeAsync(event.ms);
    if (event.type === 'change') this.raisedBy = event.by;
    if (event.type === 'lose reply') process.losesReply = true;
    if (event.type === 'crash') {
      process.isDead = true;
      void process.limiter.close();
      this.processes[event.process] = this.startProcess();
    }
    if (event.type === 'skip') {
      // To a second before a local hour begins, where calls cross boundaries.
      await jest.advanceTimersByTimeAsync(15_000);
      const intoHour = (Date.now() - this.history.start) % HOUR_MS;
      jest.setSystemTime(Date.now() - intoHour + event.hours * HOUR_MS);
    }
  }

  startProcess() {
    const { storeDelaysMs, arrivesWithinMs } = this.history;
    const travel = () => sleep(storeDelaysMs[this.messages++ % storeDelaysMs.length]);
    const process = { waiting: 0, isDead: false, losesReply: false };
    const apply = async (batch) => {
      if (process.isDead) return never;
      await travel();
      const reply = await this.store.apply(batch);
      for (const { op, id } of batch.operations) {
        if (op === 'take') this.grants.set(id, this.grants.size);
      }
      await travel();
      if (!process.losesReply) return process.isDead ? never : reply;
      process.losesReply = false;
      throw new Error('reply lost');
    };
    process.limiter = new Limiter({ store: { apply }, timeoutMs: TIMEOUT_MS, arrivesWithinMs });
    return process;
  }

  limitsFor(account) {
    // A bucket's rate cannot be judged across a change, so its burst changes instead.
    const changed = (rule) => {
      const field = rule.kind === 'bucket' ? 'burst' : 'limit';
      return { ...rule, [field]: rule[field] + this.raisedBy };
    };
    const { globalRules, accountRules } = this.history;
    return [on('global', ...globalRules.map(changed)), on(account, ...accountRules.map(changed))];
  }

  async call(process, { account, priority, reserved, maxWaitMs, pauseMs, ...course }) {
    const limits = this.limitsFor(account);
    const controller = new AbortController();
    if (course.fate === 'is aborted') setTimeout(() => controller.abort(), course.workMs % 60);
    const options = { cost: { tokens: reserved }, priority, maxWaitMs, signal: controller.signal };

    process.waiting++;
    const permit = await process.limiter.tryAcquire(limits, options).catch((error) => {
      if (error.name !== 'AbortError' && error.code !== 'closed') throw error;
    });
    process.waiting--;
    if (!permit?.granted) return;
    await sleep(pauseMs);
    if (course.fate === 'is cancelled') return permit.cancel();
    if (process.isDead || !permit.begin()) return permit.cancel();
    await this.send(permit, limits, reserved, course);
  }

  async send(permit, limits, reserved, { fate, travelMs, workMs, usedShare }) {
    const isAnswered = fate !== 'is not answered';
    const cost = { requests: 1, tokens: isAnswered ? Math.ceil(reserved * usedShare) : reserved };
    const arrivedAt = Date.now() + travelMs;
    const order = this.grants.get(permit.grant.id);
    // The provider drops a call whose caller has hung up, so it takes up no slot.
    this.calls.push({
      order,
      limits,
      cost,
      arrivedAt,
      endedAt: isAnswered ? arrivedAt + workMs : 0,
    });
    if (!isAnswered) return permit.abandon();

    await sleep(travelMs);
    if (fate === 'streams') permit.arrived();
    await sleep(workMs);
    await permit.release({ cost, status: fate === 'is throttled' ? 429 : 200 });
  }
}
