import { send } from '../api/client.js';
import { EMPTY_LISTING } from '../archive/listing.js';
import { note } from '../scope.js';
import { cancellations, cancellationTasks } from './cancellations.js';
import { reconcile, reconcileTask } from './reconcile.js';
import { listingName } from './report.js';

jest.mock('../api/client.js');
jest.mock('../archive/archived.js', () => ({
  archivedAmong: async () => new Map(),
  archivedInMonth: async () => new Map(),
}));

const scope = { taxId: '06929383000163', folder: 'ACME', month: '2026-08', attempt: 1 };

/** A month with an empty archive, and as much of the engine as keeps remembered values and task keys. */
function emptyMonth() {
  const [remembered, made] = [new Map(), new Set()];
  const task = {
    scope,
    job: { id: 'first' },
    settings: { api: 'v1', archiveDir: '/archive' },
    files: { write: async () => [], flush: async () => {} },
    memory: {
      recall: async (name) => remembered.get(name),
      records: async () => [],
      hasTask: async (step, key) => made.has(`${task.job.id} ${step} ${key}`),
      failedTasksInGroup: async () => 0,
    },
  };
  const remember = (values = {}) => Object.entries(values).forEach((it) => remembered.set(...it));
  return {
    task,
    report: (type, listing = EMPTY_LISTING) => remember(note(task, listingName(type), listing)),
    async run(step, { params }) {
      const outcome = await step(task, params);
      remember(outcome.remember);
      for (const it of outcome.next ?? []) made.add(`${task.job.id} ${it.step} ${it.key}`);
      return outcome;
    },
  };
}

test('a cancellation that cannot be read keeps its month open, until a run meets none', async () => {
  const { task, report, run } = emptyMonth();
  async function verdictWith(events) {
    for (const type of ['NFe', 'CTe']) report(type);
    for (const [at, query] of cancellationTasks(scope).entries()) {
      const body = Buffer.from(JSON.stringify(at === 2 ? events : []));
      send.mockResolvedValue({ status: 200, headers: {}, body });
      await run(cancellations, query);
    }
    return (await run(reconcile, reconcileTask(scope))).records[0].data;
  }
  const cutShort = '<procEventoNFe><evento>';
  expect(await verdictWith([cutShort])).toMatchObject({ state: 'pending', failedTasks: 1 });
  task.job.id = 'second';
  expect(await verdictWith([])).toMatchObject({ state: 'no_data', failedTasks: 0 });
});

test('after a retry only the last round goes on, and asks for what a late report lists', async () => {
  const { report, run } = emptyMonth();
  report('CTe');
  const first = reconcileTask(scope);
  const second = (await run(reconcile, first)).next.at(-1);
  expect((await run(reconcile, second)).counts).toEqual({ 'months.pending': 1 });

  const key = '1'.repeat(44);
  report('NFe', { ...EMPTY_LISTING, byRole: { issuer: [key] } });
  expect(await run(reconcile, first)).toEqual({ kind: 'done' });
  const { next } = await run(reconcile, second);
  expect(next).toMatchObject([{ step: 'single', params: { key } }, { step: 'reconcile' }]);
  expect((await run(reconcile, next[1])).counts).toEqual({
    'months.pending': -1,
    'months.incomplete': 1,
  });
});
