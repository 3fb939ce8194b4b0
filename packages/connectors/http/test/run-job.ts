import { TaskEnd } from '@catraca/connector-kit';
import http from '../src/index.js';

const ATTEMPTS = 2;
const MAX_TASKS = 5000;

/** A reply with a status or headers of its own. Anything else that a source returns is a 200's JSON. */
export class Raw {
  constructor(
    readonly status,
    readonly body = '',
    readonly headers = {},
  ) {}
}

function toReply(url, answer) {
  const { status, body, headers } = answer instanceof Raw ? answer : new Raw(200, answer);
  const isText = typeof body === 'string' || Buffer.isBuffer(body);
  return { url, status, headers, body: Buffer.from(isText ? body : JSON.stringify(body)) };
}

/**
 * Runs the connector's steps with no engine, database or socket, so that thousands of runs take seconds.
 * `answer(call)` is the source. Tasks and what they remember go through JSON, as they do when stored.
 */
export function connect(settings, answer) {
  const calls = [];
  const records = new Map();
  const memories = new Map();
  const connection = { calls, records, memories, edit, run };
  let config;
  edit(settings);

  function edit(given) {
    const url = given.streams ? undefined : 'http://127.0.0.1/rows';
    config = { settings: http.settings.parse({ url, ...given }), secrets: {} };
    expect(Object.entries(http.check(config)).filter(([, message]) => message)).toEqual([]);
  }

  function request({ url: href, method, body, headers }) {
    const url = new URL(href);
    const query = Object.fromEntries(url.searchParams);
    const call = {
      number: calls.length,
      url: url.href,
      path: url.pathname,
      query,
      method,
      headers,
    };
    calls.push(Object.assign(call, { body: body && JSON.parse(body) }));
    return Promise.resolve(toReply(url, answer(call)));
  }

  async function run(input = {}, first = { step: 'start' }) {
    const job = { failures: [], rejected: [], seen: new Set(), wholeKinds: [], retry };
    const [queue, keys] = [[first], new Set()];
    let [failed, confirm] = [[], undefined];
    const createdAt = Date.now();
    const memory = {
      recall: (name) => Promise.resolve(memories.get(name)),
      hasTask: (step, key) => Promise.resolve(keys.has(`${step} ${key}`)),
      failedTasksInGroup: () => Promise.resolve(failed.length),
      *allRecords(kind) {
        for (const [id, record] of records) {
          if (record.kind === kind) yield { ...record, isSeen: job.seen.has(id) };
        }
      },
    };

    function store({ records: found = [], next = [], rejected = [], ...rest }) {
      for (const { kind, key, data } of found) {
        records.set(`${kind} ${key}`, { kind, key, data });
        job.seen.add(`${kind} ${key}`);
      }
      for (const task of JSON.parse(JSON.stringify(next))) {
        if (task.key && keys.has(`${task.step} ${task.key}`)) continue;
        keys.add(`${task.step} ${task.key}`);
        queue.push(task);
      }
      for (const [name, value] of Object.entries(rest.remember ?? {})) memories.set(name, value);
      job.rejected.push(...rejected.map(({ label, cause }) => ({ label, cause: cause.text })));
      job.wholeKinds.push(...(rest.wholeKinds ?? []));
      confirm ??= rest.confirm;
    }

    async function runTask(task) {
      const { attempts = 0, isReopened = false } = task;
      const parts = [];
      const context = {
        ...config,
        input,
        memory,
        isReopened,
        isRepeat: attempts > 0 || isReopened,
        account: { id: 'default' },
        job: { createdAt },
        http: { request },
        collect: (rows) => Promise.resolve(parts.push(rows)),
      };
      try {
        parts.push(await http.steps[task.step](context, task.params));
        parts.forEach(store);
      } catch (error) {
        if (!(error instanceof TaskEnd)) throw error;
        const { kind, ...fault } = error.outcome;
        if (kind === 'throttled') return queue.push(task);
        if (kind === 'retry' && attempts + 1 < ATTEMPTS) {
          return queue.push({ ...task, attempts: attempts + 1 });
        }
        failed.push(task);
        job.failures.push({ task: task.label, ...fault });
      }
    }

    async function drain() {
      for (let count = 0; queue.length > 0; count += 1) {
        if (count > MAX_TASKS) throw new Error('The job does not end');
        const index = queue.findIndex(({ afterGroup }) => !afterGroup);
        await runTask(queue.splice(Math.max(0, index), 1)[0]);
      }
      job.isComplete = job.failures.length + job.rejected.length === 0;
    }

    const gone = () =>
      [...records].filter(([id, { kind }]) => job.wholeKinds.includes(kind) && !job.seen.has(id));

    async function finish() {
      await drain();
      if (job.isComplete && confirm && gone().length > 0) store({ next: [confirm] });
      await drain();
      job.deleted = job.isComplete ? gone().map(([id]) => id) : [];
      job.deleted.forEach((id) => records.delete(id));
      return job;
    }

    function retry() {
      queue.push(...failed.map((task) => ({ ...task, attempts: 0, isReopened: true })));
      [failed, job.failures] = [[], []];
      return finish();
    }
    return finish();
  }
  return connection;
}

export const rows = (count, from = 0) =>
  Array.from({ length: count }, (_, n) => ({ id: from + n }));

export const stored = ({ records }, kind = 'item') =>
  [...records.values()]
    .filter((it) => it.kind === kind)
    .map(({ data }) => data)
    .sort((a, b) => a.id - b.id);
