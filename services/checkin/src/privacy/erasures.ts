import { tombstoner } from '@catraca/events';
import {
  clock,
  Database,
  notFound,
  pageById,
  Platform,
  type Credential,
  type PageQuery,
  type Trace,
} from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { In } from 'typeorm';
import { lockOne, revised } from '../campus/rows.js';
import { Erasure, Tombstone } from '../campus/students/erasure.entities.js';
import { Student } from '../campus/students/student.entity.js';
import {
  announceErasure,
  findErased,
  tombstonesOf,
  type Identifiers,
} from '../campus/students/tombstones.js';
import { wipeStudent } from './wipe-student.js';

@Injectable()
export class Erasures {
  constructor(
    private readonly database: Database,
    private readonly platform: Platform,
  ) {}

  /** Also for a student who was deleted, and whose visits were kept. A repeat changes nothing. */
  erase(id: string, caller: Credential, trace: Trace): Promise<Erasure> {
    return this.database.traced(trace, async (session) => {
      const [student] = await session.lock(Student, [id]);
      const [earlier] = await session.findBy(Erasure, 'id', [id]);
      if (earlier) return earlier;
      const traces = await wipeStudent(session, id, student);
      if (!traces) throw notFound('student');

      const tombstoneOf = tombstoner(this.platform);
      const hashes = traces.flatMap((person) => tombstonesOf(person, tombstoneOf));
      await session.upsert(
        Tombstone,
        hashes.map((hash) => ({ id: hash, erasureId: id })),
      );
      const now = clock.now();
      const erasure = {
        id,
        credentialId: caller.id,
        erasedAt: now,
        liftedAt: null,
        updatedAt: now,
        version: 1,
      };
      await announceErasure(session, erasure);
      return erasure;
    });
  }

  /** Nothing comes back, but the person may be registered again. */
  lift(id: string, trace: Trace): Promise<Erasure> {
    return this.database.traced(trace, async (session) => {
      const before = await lockOne(session, Erasure, id, 'erasure');
      if (before.liftedAt !== null) return before;
      const erasure = revised(before, { liftedAt: clock.now() });
      await announceErasure(session, erasure);
      await session.manager.delete(Tombstone, { erasureId: id });
      return erasure;
    });
  }

  list({ matricula, cpf, ...page }: PageQuery & Identifiers): Promise<Erasure[]> {
    return this.database.read(async (session) => {
      if (!matricula && !cpf) return session.manager.find(Erasure, pageById(page));
      const erased = await findErased<Identifiers>(session, this.platform, [
        { matricula },
        { cpf },
      ]);
      return session.manager.findBy(Erasure, { id: In([...erased.values()]) });
    });
  }
}
