import { Database, notFound, pageById, type PageQuery } from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { IsNull, LessThan } from 'typeorm';
import { Room } from '../rooms/room.entity.js';
import { Student } from '../students/student.entity.js';
import { Visit } from './visit.entity.js';

/** Reads only: every change to a visit comes from a scan, a correction or the clock. */
@Injectable()
export class Visits {
  constructor(private readonly database: Database) {}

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
