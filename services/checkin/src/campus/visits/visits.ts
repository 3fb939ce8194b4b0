import { readCampusZone } from '@catraca/events';
import { Database, notFound, pageById, Platform, type PageQuery } from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { IsNull, LessThan } from 'typeorm';
import { Room } from '../rooms/room.entity.js';
import { Student } from '../students/student.entity.js';
import {
  filterOf,
  logCursorOf,
  readVisitLog,
  type LoggedVisit,
  type VisitFilter,
  type VisitQuery,
} from './visit-log.js';
import { Visit } from './visit.entity.js';

const VISITS_PER_READ = 1000;

@Injectable()
export class Visits {
  constructor(
    private readonly database: Database,
    private readonly platform: Platform,
  ) {}

  filterOf(query: VisitQuery): Promise<VisitFilter> {
    return this.database.read(async (session) => {
      const { timeZone } = await readCampusZone(session, this.platform.settings);
      return filterOf(session, query, timeZone);
    });
  }

  log(filter: VisitFilter, limit: number, cursor?: string): Promise<LoggedVisit[]> {
    return this.database.read((session) => readVisitLog(session, filter, limit, cursor));
  }

  async *wholeLog(filter: VisitFilter): AsyncGenerator<LoggedVisit> {
    let last: LoggedVisit | undefined;
    do {
      const page = await this.log(filter, VISITS_PER_READ, last && logCursorOf(last));
      yield* page;
      last = page[VISITS_PER_READ - 1];
    } while (last);
  }

  async get(id: string): Promise<Visit> {
    const visit = await this.database.read(({ manager }) => manager.findOneBy(Visit, { id }));
    if (!visit) throw notFound('visit');
    return visit;
  }

  occupants(roomId: string, page: PageQuery): Promise<Visit[]> {
    return this.database.read(async ({ manager }) => {
      if (!(await manager.existsBy(Room, { id: roomId }))) throw notFound('room');
      return manager.find(Visit, pageById<Visit>(page, { roomId, checkedOutAt: IsNull() }));
    });
  }

  /** Newest first. A deleted student's visits can still be read. */
  history(studentId: string, { limit, cursor }: PageQuery): Promise<Visit[]> {
    const [time, id] = cursor?.split('_') ?? [];
    const own = { studentId, voided: false };
    const where = id
      ? [
          { ...own, checkedInAt: LessThan(Number(time)) },
          { ...own, checkedInAt: Number(time), id: LessThan(id) },
        ]
      : own;
    return this.database.read(async ({ manager }) => {
      const order = { checkedInAt: 'DESC', id: 'DESC' } as const;
      const visits = await manager.find(Visit, { where, order, take: limit + 1 });
      if (visits.length > 0 || (await manager.existsBy(Student, { id: studentId }))) return visits;
      throw notFound('student');
    });
  }
}
