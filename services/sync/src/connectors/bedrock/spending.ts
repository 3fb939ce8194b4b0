import { COLUMN, creatingTables } from '@catraca/platform';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** The most that a call can cost, set aside until Bedrock says what it did cost. */
interface Hold {
  tokens: number;
  /** After that the call is lost, and its hold stays for good: it may have been paid for. */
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

export const CreateSpendingTable = creatingTables('CreateSpendingTable1798675200601', {
  model_spending: {
    columns: {
      id: COLUMN.id,
      input: 'BIGINT NOT NULL',
      output: 'BIGINT NOT NULL',
      holds: 'MEDIUMTEXT NOT NULL',
      stoppedAtCap: 'BIGINT',
      updatedAt: COLUMN.time,
    },
    indexes: [['updatedAt']],
  },
});

export function nothingSpent(id: string): Spending {
  return { id, input: 0, output: 0, holds: {}, stoppedAtCap: null, updatedAt: 0 };
}

const sumOf = (holds: Hold[]): number => holds.reduce((sum, { tokens }) => sum + tokens, 0);

export const heldTokens = ({ holds }: Spending): number => sumOf(Object.values(holds));

export const hasStopped = ({ stoppedAtCap }: Spending, cap: number): boolean =>
  stoppedAtCap !== null && cap <= stoppedAtCap;

/** `wait` means that the call may fit once those under way have given back what they did not use. */
export function admit(
  spending: Spending,
  tokens: number,
  cap: number,
  now: number,
): 'go' | 'wait' | 'stop' {
  const room = cap - spending.input - spending.output - tokens;
  const lost = Object.values(spending.holds).filter(({ awaitedUntil }) => awaitedUntil <= now);
  if (hasStopped(spending, cap) || sumOf(lost) > room) return 'stop';
  return heldTokens(spending) > room ? 'wait' : 'go';
}
