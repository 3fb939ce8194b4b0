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
import { lockOne } from '../guards.js';
import { RefusedScan } from '../refusals/refused-scan.entity.js';
import { revised } from '../revised.js';
import { RosterLink } from '../roster/roster-link.entity.js';
import { removeStudent } from '../students/save-students.js';
import { Student } from '../students/student.entity.js';
import { Visit } from '../visits/visit.entity.js';
import { Erasure, Tombstone } from './erasure.entities.js';
import { forgetRefusals, forgetVisits } from './forget.js';
import { announceErasure, findErased, tombstonesOf, type Person } from './tombstones.js';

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
      const links = await session.findBy(RosterLink, 'studentId', [id]);
      const refusals = await session.findBy(RefusedScan, 'studentId', [id], ['id']);
      const isKnown =
        student ??
        links[0] ??
        refusals[0] ??
        (await session.manager.existsBy(Visit, { studentId: id }));
      if (!isKnown) throw notFound('student');

      await forgetVisits(session, [id], Number.MAX_SAFE_INTEGER);
      await forgetRefusals(session, refusals);
      await session.delete(
        RosterLink,
        links.map((link) => link.id),
      );
      if (student) await removeStudent(session, student);

      const tombstoneOf = tombstoner(this.platform);
      const traces: Person[] = [student ?? {}, ...links.map((link) => ({ entry: link.id }))];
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

  list({ matricula, cpf, ...page }: PageQuery & Person): Promise<Erasure[]> {
    return this.database.read(async (session) => {
      if (!matricula && !cpf) return session.manager.find(Erasure, pageById(page));
      const erased = await findErased<Person>(session, this.platform, [{ matricula }, { cpf }]);
      return session.manager.findBy(Erasure, { id: In([...erased.values()]) });
    });
  }
}
