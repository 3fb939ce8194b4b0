import { readCampusZone } from '@catraca/events';
import { Background, Database, Platform, type Session } from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { lockTimetable } from '../lock.js';
import { TimetableStore } from '../store.js';
import { applyEnrolments, findReady } from './apply-enrolments.js';
import { applyMeetings, findDue } from './apply-meetings.js';
import { SYNCED_CHANNEL } from './receive.js';
import { findRemade, linkRemade } from './roster-classes.js';

/** How soon it notices that a student, a class or a room that something waits for has come. */
const CHECK_EVERY_MS = 5000;

/**
 * Applies what rosters and feeds have said. Their events are only stored as they arrive, since one may
 * come before its student, its class or its room.
 */
@Injectable()
export class SyncedTimetable {
  constructor(
    background: Background,
    private readonly database: Database,
    private readonly platform: Platform,
    private readonly store: TimetableStore,
  ) {
    const loop = background.repeat('checkin:synced-timetable', CHECK_EVERY_MS, () => this.step());
    database.listen(SYNCED_CHANNEL, () => loop.wake());
  }

  /** It looks before it takes the timetable's lock, which it seldom needs. */
  private async step(): Promise<boolean> {
    const [remade, ready, { due }] = await this.database.read((session) =>
      Promise.all([findRemade(session), findReady(session), findDue(session)]),
    );
    if (remade.length > 0) await this.locked(linkRemade);
    if (due.length > 0) await this.locked((it, zone) => applyMeetings(it, this.store, zone));
    if (ready.length > 0) {
      await this.locked(async (session, zone) => {
        await this.store.save(session, { classIds: await applyEnrolments(session, zone) });
      });
    }
    return remade.length + ready.length + due.length > 0;
  }

  private locked(work: (session: Session, campusZone: string) => Promise<void>): Promise<void> {
    return this.database.transaction(async (session) => {
      await lockTimetable(session);
      await work(session, (await readCampusZone(session, this.platform.settings)).timeZone);
    });
  }
}
