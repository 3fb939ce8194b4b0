import { Database, notFound, pageById, type PageQuery } from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { IsNull, LessThan } from 'typeorm';
import { Room } from '../rooms/room.entity.js';
import { Student } from '../students/student.entity.js';
import { Visit } from './visit.entity.js';

/** Reads only: every change to a visit comes from a scan. */
@Injectable()
export class Visits {
  constructor(private readonly database: Database) {}

  occupants(roomId: string, page: PageQuery): Promise<Visit[]> {
    return this.database.read(async ({ manager }) => {
      if (!(await manager.existsBy(Room, { id: roomId }))) throw notFound('room');
      return manager.find(Visit, pageById<Visit>(page, { roomId, checkedOutAt: IsNull() }));
    });
  }

  /** Newest first. A deleted student's visits can still be read. */
  history(studentId: string, { limit, cursor }: PageQuery): Promise<Visit[]> {
    const [time, id] = cursor?.split('_') ?? [];
    const where = id
      ? [
          { studentId, checkedInAt: LessThan(Number(time)) },
          { studentId, checkedInAt: Number(time), id: LessThan(id) },
        ]
      : { studentId };
    return this.database.read(async ({ manager }) => {
      const order = { checkedInAt: 'DESC', id: 'DESC' } as const;
      const visits = await manager.find(Visit, { where, order, take: limit + 1 });
      if (visits.length > 0 || (await manager.existsBy(Student, { id: studentId }))) return visits;
      throw notFound('student');
    });
  }
}
