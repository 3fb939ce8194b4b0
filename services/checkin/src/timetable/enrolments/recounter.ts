import { Background, Database, idsOf, MINUTE_MS, type Session } from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { lockTimetable } from '../lock.js';
import { TimetableStore } from '../store.js';
import { ClassRecount } from './enrolment.entity.js';

const CHANNEL = 'class-recounts';
const SOME = 'LIMIT 50';

/** For a transaction that has locked a student, and so may no longer take the timetable's lock. */
export async function recountLater(session: Session, classIds: string[]): Promise<void> {
  if (classIds.length === 0) return;
  await session.upsert(
    ClassRecount,
    classIds.map((id) => ({ id })),
  );
  session.notifications.add(CHANNEL);
}

@Injectable()
export class Recounter {
  constructor(background: Background, database: Database, store: TimetableStore) {
    const loop = background.repeat('checkin:class-recounts', MINUTE_MS, async () => {
      const due = idsOf(await database.read((session) => session.select(ClassRecount, SOME, [])));
      if (due.length === 0) return false;
      await database.transaction(async (session) => {
        await lockTimetable(session);
        await session.delete(ClassRecount, due);
        await store.save(session, { classIds: due });
      });
      return true;
    });
    database.listen(CHANNEL, () => loop.wake());
  }
}
