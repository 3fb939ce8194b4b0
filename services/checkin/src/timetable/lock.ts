import type { Session } from '@catraca/platform';
import { Column, Entity, PrimaryColumn } from 'typeorm';

export const STATE_ID = 'timetable';

/** One row, which exists once anything has been timetabled. */
@Entity('timetable_state')
export class TimetableState {
  @PrimaryColumn('varchar') id!: string;
  /** Raised by every transaction that may change the timetable. */
  @Column('bigint') revision!: number;
  /** How many versions of rooms there were when the timetable last caught up with them. */
  @Column('bigint') roomVersionsSeen!: number;
}

/**
 * Changes of the timetable take turns, so that a closure and an import cannot miss each other. Call it
 * before reading what is to change, and before locking any student or room. Scans never wait for it.
 */
export function lockTimetable(session: Session): Promise<void> {
  const first = { id: STATE_ID, revision: 1, roomVersionsSeen: 0 };
  return session.insert(TimetableState, [first], session.dialect.addOnConflict(['revision']));
}
