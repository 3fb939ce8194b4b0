import type { Session } from '@catraca/platform';
import { readSchedules } from '../schedule/read-schedules.js';
import { NO_SCHEDULE } from '../schedule/room-schedule.js';
import type { Timetabled } from '../schedule/timetabled.js';
import type { LockedTimelines } from './lock-timelines.js';

interface PastEntry {
  roomId: string | null;
  scannedAt: number;
}

export type PastTimetable = (entry: PastEntry, studentId: string) => Timetabled;

/** What the timetable, as it stands now, means for these entries into locked rooms. */
export async function readPastTimetable(
  session: Session,
  { rooms, history, now }: LockedTimelines,
  entries: PastEntry[],
): Promise<PastTimetable> {
  const timeOf = ({ scannedAt }: PastEntry): number => Math.min(scannedAt, now);
  const times = entries.map(timeOf);
  const entered = new Set(entries.flatMap(({ roomId }) => rooms.get(roomId ?? '') ?? []));
  const period = { start: Math.min(...times), end: Math.max(...times) };
  const schedules = await readSchedules(session, [...entered], period);
  return (entry, studentId) => {
    const [roomId, time] = [entry.roomId ?? '', timeOf(entry)];
    const schedule = schedules.get(roomId) ?? NO_SCHEDULE;
    return schedule.at(time, studentId, history.at(roomId, time)?.classAccess);
  };
}
