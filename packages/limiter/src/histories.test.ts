import fc from 'fast-check';
import { history } from '../test/histories/arbitraries.js';
import { violations } from '../test/histories/checker.js';
import { simulate } from '../test/histories/simulation.js';
import { MemoryStore } from './index.js';

const SEED = Number(process.env.LIMITER_SEED ?? 1);
const RUNS = Number(process.env.LIMITER_RUNS ?? 300);

test('no history exceeds a rule at arrival, and every caller gets an answer', async () => {
  let [asked, arrived] = [0, 0];
  const property = fc.asyncProperty(history, async (played) => {
    const { calls, stuck } = await simulate(played, new MemoryStore());
    expect(violations(calls)).toEqual([]);
    expect(stuck).toBe(0);
    asked += played.events.filter(({ type }) => type === 'call').length;
    arrived += calls.length;
  });
  await fc.assert(property, { seed: SEED, numRuns: RUNS });
  expect(arrived / asked).toBeGreaterThan(0.15);
});

/** A store that rewrites each operation into a list of others, and answers for the first. */
function brokenStore(rewrite) {
  const store = new MemoryStore();
  return {
    async apply({ owner, operations }) {
      const lists = operations.map(rewrite);
      const { now, outcomes } = await store.apply({ owner, operations: lists.flat() });
      return {
        now,
        crossings: [],
        outcomes: lists.map(({ length }) => outcomes.splice(0, length)[0]),
      };
    },
  };
}

const countsAtGrant = (operation) =>
  operation.op === 'take' ? [operation, { ...operation, op: 'arrive' }] : [operation];

const freesSlotAtArrival = (operation) =>
  operation.op === 'arrive' ? [{ ...operation, op: 'settle' }] : [operation];

const takesSilenceForReply = (operation) =>
  operation.op === 'abandon' ? [{ ...operation, op: 'settle' }] : [operation];

function countsDaysInUtc(operation) {
  if (!operation.plan) return [operation];
  const inUtc = (check) =>
    check.calendar?.period === 'day'
      ? { ...check, calendar: { id: 'day:UTC', period: 'day', timeZone: 'UTC' } }
      : check;
  const limits = operation.plan.limits.map((limit) => ({
    ...limit,
    checks: limit.checks.map(inUtc),
  }));
  return [{ ...operation, plan: { ...operation.plan, limits } }];
}

test.each([
  ['counts at the grant', 'rolling', countsAtGrant],
  ['counts at the grant', 'bucket', countsAtGrant],
  ['takes silence for a reply', 'rolling', takesSilenceForReply],
  ['frees a slot when the reply begins', 'concurrency', freesSlotAtArrival],
  ['counts days in UTC', 'calendar', countsDaysInUtc],
])('the checker catches a limiter that %s, on a %s rule', async (_, kind, rewrite) => {
  let caught = false;
  for (const played of fc.sample(history, { seed: 1, numRuns: 300 })) {
    const { calls } = await simulate(played, brokenStore(rewrite));
    caught = violations(calls).some(({ rule }) => rule.kind === kind);
    if (caught) break;
  }
  expect(caught).toBe(true);
});
