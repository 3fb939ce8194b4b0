import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The most that a call can cost, set aside until Bedrock says what it did cost. */
export interface Hold {
  tokens: number;
  /** False while the call waits for its permit. */
  isSent: boolean;
  /** After that the call is lost. If it was sent, its hold stays for good: it may have been paid for. */
  awaitedUntil: number;
}

/** What one job has spent. Its id is the job's. */
@Entity('model_spending')
export class Spending {
  @PrimaryColumn('varchar') id!: string;
  @Column('bigint') input!: number;
  @Column('bigint') output!: number;
  @Column('simple-json') holds!: Record<string, Hold>;
  /** The cap that stopped the job. A higher one lets it go on. */
  @Column('bigint', { nullable: true }) stoppedAtCap!: number | null;
  @Column('bigint') updatedAt!: number;
}

export function nothingSpent(id: string): Spending {
  return { id, input: 0, output: 0, holds: {}, stoppedAtCap: null, updatedAt: 0 };
}

const sumOf = (holds: Hold[]): number => holds.reduce((sum, { tokens }) => sum + tokens, 0);

export const unconfirmedTokens = ({ holds }: Spending): number =>
  sumOf(Object.values(holds).filter(({ isSent }) => isSent));

export const hasStopped = ({ stoppedAtCap }: Spending, cap: number): boolean =>
  stoppedAtCap !== null && cap <= stoppedAtCap;

/** `wait` means that the call may fit once those under way have given back what they did not use. */
export type Admission = 'go' | 'wait' | 'stop';

function admit(spending: Spending, tokens: number, cap: number, now: number): Admission {
  const room = cap - spending.input - spending.output - tokens;
  const holds = Object.values(spending.holds);
  const lost = holds.filter(({ awaitedUntil }) => awaitedUntil <= now);
  if (hasStopped(spending, cap) || sumOf(lost) > room) return 'stop';
  return sumOf(holds) > room ? 'wait' : 'go';
}

/** Puts a call's hold in `spending` if it fits, or in place of the one that the call still has. */
export function placeHold(
  spending: Spending,
  id: string,
  hold: Hold,
  { cap, now }: { cap: number; now: number },
): Admission {
  for (const [other, { isSent, awaitedUntil }] of Object.entries(spending.holds)) {
    if (!isSent && awaitedUntil <= now) delete spending.holds[other];
  }
  const admission = spending.holds[id] ? 'go' : admit(spending, hold.tokens, cap, now);
  if (admission === 'go') spending.holds[id] = hold;
  if (admission === 'stop') spending.stoppedAtCap = cap;
  return admission;
}
