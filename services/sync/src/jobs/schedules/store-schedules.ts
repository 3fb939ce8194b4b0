import { naturalId, type ScheduleDefinition } from '@catraca/connector-kit';
import { byId, clock, type Session } from '@catraca/platform';
import { Schedule } from './schedule.entity.js';
import { nextRunAfter } from './timing.js';

export async function schedulesOf(session: Session, connectionId: string): Promise<Schedule[]> {
  const schedules = await session.findBy(Schedule, 'connectionId', [connectionId]);
  return schedules.sort((a, b) => a.definition.name.localeCompare(b.definition.name));
}

/** A schedule that keeps its name and its times keeps a run that it is owed. */
export async function replaceSchedules(
  session: Session,
  connectionId: string,
  definitions: ScheduleDefinition[],
): Promise<void> {
  const stored = byId(await schedulesOf(session, connectionId));
  const schedules = definitions.map((definition) => {
    const id = naturalId(connectionId, definition.name);
    const old = stored.get(id);
    const isSameTime =
      old?.definition.cron === definition.cron && old.definition.timeZone === definition.timeZone;
    const nextRunAt = isSameTime ? old.nextRunAt : nextRunAfter(definition, clock.now());
    return { id, connectionId, definition, nextRunAt, lastJobId: old?.lastJobId ?? null };
  });
  await session.delete(Schedule, [...stored.keys()]);
  await session.insert(Schedule, schedules);
}
