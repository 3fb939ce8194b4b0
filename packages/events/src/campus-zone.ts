import { COLUMN, creatingTables, type Session, type Settings } from '@catraca/platform';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { keepLatest } from './keep-latest.js';
import { nextEventTime, publish, type NewEvent } from './outbox/publish.js';

const ID = 'campus';

/** The zone that an administrator chose. It is set in check-in, and the other services keep a copy. */
@Entity('campus_zone')
export class ChosenZone {
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') timeZone!: string;
  @Column('bigint') updatedAt!: number;
}

export const CreateCampusZone = creatingTables('CreateCampusZone1798737500000', {
  campus_zone: {
    columns: { id: COLUMN.id, timeZone: 'VARCHAR(64) NOT NULL', updatedAt: COLUMN.time },
  },
});

export interface CampusZone {
  timeZone: string;
  source: 'environment' | 'chosen' | 'machine';
}

/** `CATRACA_TIME_ZONE`, or else the zone that was chosen, or until then this machine's. */
export async function readCampusZone(
  session: Session,
  { timeZone }: Pick<Settings, 'timeZone'>,
): Promise<CampusZone> {
  if (timeZone) return { timeZone, source: 'environment' };
  const [chosen] = await session.findBy(ChosenZone, 'id', [ID]);
  return chosen
    ? { timeZone: chosen.timeZone, source: 'chosen' }
    : { timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone, source: 'machine' };
}

export function campusChanged({ id, timeZone, updatedAt }: ChosenZone): NewEvent {
  return { type: 'CampusChanged', subject: id, time: updatedAt, data: { timeZone } };
}

/** Stores the zone, and tells every service. */
export async function chooseCampusZone(session: Session, timeZone: string): Promise<void> {
  const [old] = await session.lock(ChosenZone, [ID]);
  const chosen = { id: ID, timeZone, updatedAt: nextEventTime(old?.updatedAt ?? 0) };
  await session.upsert(ChosenZone, [chosen]);
  await publish(session, [campusChanged(chosen)]);
}

export const storeCampusZone = keepLatest<{ timeZone: string }>(ChosenZone, ID);
