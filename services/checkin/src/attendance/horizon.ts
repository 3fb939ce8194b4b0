import type { Session } from '@catraca/platform';
import { Column, Entity, PrimaryColumn } from 'typeorm';

const ID = 'campus';

/**
 * How far retention has removed scans and marks. Earlier meetings are no longer counted, or those
 * who came would seem absent. It is stored, because a longer period brings nothing back.
 */
@Entity('attendance_horizon')
export class Horizon {
  @PrimaryColumn('varchar') id!: string;
  @Column('bigint') forgottenUntil!: number;
}

export async function readHorizon(session: Session): Promise<number> {
  const [horizon] = await session.findBy(Horizon, 'id', [ID]);
  return horizon?.forgottenUntil ?? 0;
}

/** Call it in the transaction that removes them. */
export async function advanceHorizon(session: Session, forgottenUntil: number): Promise<void> {
  await session.insertMissing(Horizon, [{ id: ID, forgottenUntil }]);
  await session.run(
    `UPDATE ${session.table(Horizon)} SET forgottenUntil = ? WHERE id = ? AND forgottenUntil < ?`,
    [forgottenUntil, ID, forgottenUntil],
  );
}
