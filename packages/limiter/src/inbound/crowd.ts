import type { Hit, HitOutcome, Reply } from '../ledger/protocol.js';
import { refusalFor, refusalFromWait, type Refusal } from '../refusal.js';
import type { Plan } from '../rules/plan.js';
import { quotasOf, type Quota } from './quotas.js';

export type Admission = { granted: true } | Refusal;
export type Verdict = Admission & { quotas: Quota[] };

export interface Caller {
  wantsQuotas: boolean;
  resolve(answer: Admission | Verdict): void;
}

const ADMITTED: Admission = Object.freeze({ granted: true });

/** Bounds the time for which one script call keeps Redis from its other clients. */
const MAX_HITS = 128;

/** The callers who share one batch. Those with the same plan share one hit, in their order. */
export class Crowd {
  readonly batch: { operations: Hit[] } = { operations: [] };
  private readonly groups = new Map<Plan, { hit: Hit; callers: Caller[] }>();

  get isFull(): boolean {
    return this.groups.size >= MAX_HITS;
  }

  add(plan: Plan, caller: Caller): void {
    const group = this.groups.get(plan);
    if (group) {
      group.hit.count = group.callers.push(caller);
      group.hit.wantsRooms ||= caller.wantsQuotas;
    } else {
      const hit: Hit = { op: 'hit', plan, count: 1, wantsRooms: caller.wantsQuotas };
      this.batch.operations.push(hit);
      this.groups.set(plan, { hit, callers: [caller] });
    }
  }

  answer({ now, outcomes }: Reply): void {
    let index = 0;
    for (const { hit, callers } of this.groups.values()) {
      const outcome = outcomes[index++] as HitOutcome;
      callers.forEach((caller, place) => {
        const answer = admissionAt(place, hit.plan, outcome, now);
        if (!caller.wantsQuotas) caller.resolve(answer);
        else caller.resolve({ ...answer, quotas: quotasOf(hit.plan, outcome, place, now) });
      });
    }
  }
}

function admissionAt(place: number, plan: Plan, outcome: HitOutcome, now: number): Admission {
  if (place < outcome.admitted) return ADMITTED;
  return outcome.wait ? refusalFromWait(outcome.wait, plan, now) : refusalFor('rule', 1);
}
