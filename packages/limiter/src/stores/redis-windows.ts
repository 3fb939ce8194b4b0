import { keysOf, type Hit, type HitOutcome, type Operation } from '../ledger/protocol.js';
import type { MeteredCheck } from '../rules/check.js';
import type { PlannedLimit } from '../rules/plan.js';

type Rolling = Extract<MeteredCheck, { kind: 'rolling' }>;

/** Spends something of one rolling rule, on one key. */
export type WindowHit = Hit & { plan: { limits: [PlannedLimit & { checks: [Rolling] }] } };

export interface WindowsReply {
  now: number;
  /** One for each hit, but for those whose key holds more than their window. */
  outcomes: (HitOutcome | undefined)[];
}

type Details = [
  index: number,
  admitted: number,
  remaining: number,
  growsInMs: number,
  waitMs: number,
];

const NUMBERS_PER_HIT = 5;
const NEEDS_LEDGER = -1;

const checkTexts = new WeakMap<Rolling, string>();

function isWindowHit(operation: Operation): operation is WindowHit {
  if (operation.op !== 'hit') return false;
  const { limits, cost } = operation.plan;
  const checks = limits.length === 1 ? limits[0]?.checks : undefined;
  return checks?.length === 1 && checks[0]?.kind === 'rolling' && cost[checks[0].unit] !== 0;
}

/** The operations that need no ledger. None shares a key with one that does, so each key's stay in order. */
export function windowHitsOf(operations: Operation[]): WindowHit[] {
  if (operations.every(isWindowHit)) return operations;
  const ledgerKeys = new Set(operations.filter((it) => !isWindowHit(it)).flatMap(keysOf));
  return operations.filter(isWindowHit).filter(({ plan }) => !ledgerKeys.has(plan.limits[0].key));
}

/** The parameters of `hit` in lua/windows.lua for each hit, as one JSON list. */
export function writeTerms(hits: WindowHit[]): string {
  let terms = '';
  for (const { plan, count, wantsRooms = false } of hits) {
    const check = plan.limits[0].checks[0];
    terms += `${terms && ','}${textOf(check)},${plan.cost[check.unit]},${count},${wantsRooms}`;
  }
  return `[${terms}]`;
}

function textOf(check: Rolling): string {
  let text = checkTexts.get(check);
  if (!text) {
    text = [JSON.stringify(check.meter), check.spanMs, check.sliceMs, check.capacity].join();
    checkTexts.set(check, text);
  }
  return text;
}

export function readWindowsReply(hits: WindowHit[], reply: number | number[]): WindowsReply {
  const outcomes: WindowsReply['outcomes'] = hits.map(({ count }) => ({ admitted: count }));
  if (typeof reply === 'number') return { now: reply, outcomes };
  const [now = 0] = reply;
  for (let at = 1; at < reply.length; at += NUMBERS_PER_HIT) {
    const [index, admitted, remaining, growsInMs, waitMs] = reply.slice(
      at,
      at + NUMBERS_PER_HIT,
    ) as Details;
    const { plan, count, wantsRooms } = hits[index] as WindowHit;
    const outcome: HitOutcome = { admitted };
    if (wantsRooms) outcome.rooms = [{ remaining, growsAt: now + growsInMs }];
    if (admitted < count) {
      outcome.wait = { reason: 'rule', key: plan.limits[0].key, rule: 0, until: now + waitMs };
    }
    outcomes[index] = admitted === NEEDS_LEDGER ? undefined : outcome;
  }
  return { now, outcomes };
}
