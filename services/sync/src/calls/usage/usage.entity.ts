import { Column, Entity, PrimaryColumn } from 'typeorm';

export interface Spent {
  /** Logins included. */
  calls: number;
  /** Calls that the provider answered with a 429 or a block. */
  throttles: number;
  /** Calls that got no permit in time. */
  refusals: number;
  /** What the calls cost besides requests, such as tokens. */
  units: Record<string, number>;
}

export const NOTHING_SPENT: Spent = { calls: 0, throttles: 0, refusals: 0, units: {} };

export function sumOf(a: Spent, b: Spent): Spent {
  const units = new Map(Object.entries(a.units));
  for (const [unit, amount] of Object.entries(b.units)) {
    if (amount > 0) units.set(unit, (units.get(unit) ?? 0) + amount);
  }
  return {
    calls: a.calls + b.calls,
    throttles: a.throttles + b.throttles,
    refusals: a.refusals + b.refusals,
    units: Object.fromEntries(units),
  };
}

/**
 * What one token spent through the gateway, on one connection, in one clock hour and one process.
 * Only that process writes it, and always whole, so a write that is repeated counts nothing twice.
 */
@Entity('gateway_usage')
export class UsageRow {
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') connection!: string;
  @Column('bigint') startsAt!: number;
  @Column('varchar') tokenId!: string;
  @Column('varchar', { nullable: true }) tokenName!: string | null;
  @Column('int', { nullable: true }) sharePercent!: number | null;
  @Column('simple-json') spent!: Spent;
}
