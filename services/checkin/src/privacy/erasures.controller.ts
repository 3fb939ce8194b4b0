import { tombstoner } from '@catraca/events';
import {
  Allow,
  Caller,
  clock,
  Database,
  isoTime,
  listRows,
  message,
  notFound,
  pageQuerySchema,
  pageSchema,
  Platform,
  Replies,
  timeField,
  toPage,
  Traced,
  type Credential,
  type Message,
  type Page,
  type Session,
  type Trace,
} from '@catraca/platform';
import { Controller, Get, Param, Post, Query } from '@nestjs/common';
import { z } from 'zod';
import { audit } from '../audit/audit.js';
import { lockOne, revised } from '../campus/rows.js';
import { Erasure, Tombstone } from '../campus/students/erasure.entities.js';
import { Student } from '../campus/students/student.entity.js';
import { cpfDigitsField, matriculaField } from '../campus/students/student.schemas.js';
import {
  announceErasure,
  findErased,
  tombstonesOf,
  type Identifiers,
} from '../campus/students/tombstones.js';
import { identifiersOf, wipeStudent } from './forget.js';
import { forgetEntriesOf } from './trail/forget-entries.js';

const querySchema = pageQuerySchema.extend({
  matricula: matriculaField.optional(),
  cpf: cpfDigitsField.optional(),
});
type ErasureQuery = z.infer<typeof querySchema>;

const erasureSchema = z
  .object({
    id: z.string().describe('The id that the student had.'),
    credentialId: z.string(),
    erasedAt: timeField,
    liftedAt: timeField.nullable(),
  })
  .meta({ id: 'Erasure' });
type ErasureView = z.infer<typeof erasureSchema>;

function present({ id, credentialId, erasedAt, liftedAt }: Erasure): ErasureView {
  return { id, credentialId, erasedAt: isoTime(erasedAt), liftedAt: isoTime(liftedAt) };
}

/** The entry keeps the student only under their alias, like the rest of theirs. */
async function auditErased(
  session: Session,
  caller: Credential,
  action: Message,
  id: string,
): Promise<void> {
  await audit(session, caller, { action, subject: { type: 'student', id } });
  await forgetEntriesOf(session, id);
}

@Controller()
export class ErasuresController {
  constructor(
    private readonly database: Database,
    private readonly platform: Platform,
  ) {}

  /** Also for a student who was deleted, and whose visits were kept. A repeat changes nothing. */
  @Post('students/:id/erase')
  @Allow('admin')
  @Replies(200, "Erase a student's personal data from every service, for good", erasureSchema)
  erase(
    @Param('id') id: string,
    @Caller() caller: Credential,
    @Traced() trace: Trace,
  ): Promise<ErasureView> {
    return this.database.traced(trace, async (session) => {
      const [student] = await session.lock(Student, [id]);
      const [earlier] = await session.findBy(Erasure, 'id', [id]);
      if (earlier) return present(earlier);
      const identifiers = await identifiersOf(session, id, student);
      if (!(await wipeStudent(session, id, student))) throw notFound('student');
      await auditErased(session, caller, message('student.erased', "Erased a student's data"), id);

      const tombstoneOf = tombstoner(this.platform);
      const hashes = identifiers.flatMap((it) => tombstonesOf(it, tombstoneOf));
      const tombstones = hashes.map((hash) => ({ id: hash, erasureId: id }));
      await session.upsert(Tombstone, tombstones);
      const erasedAt = clock.now();
      const times = { erasedAt, liftedAt: null, updatedAt: erasedAt };
      const erasure = { id, credentialId: caller.id, ...times, version: 1 };
      await announceErasure(session, erasure);
      return present(erasure);
    });
  }

  @Get('erasures')
  @Allow('admin')
  @Replies(
    200,
    'List erasures, or find the one that blocks a matrícula or CPF',
    pageSchema(erasureSchema),
  )
  async list(@Query({ schema: querySchema }) query: ErasureQuery): Promise<Page<ErasureView>> {
    const { matricula, cpf } = query;
    if (!matricula && !cpf) return listRows(this.database, Erasure, query, present);
    const erasures = await this.database.read(async (session) => {
      const erased = await findErased<Identifiers>(session, this.platform, [
        { matricula },
        { cpf },
      ]);
      return session.findBy(Erasure, 'id', [...erased.values()]);
    });
    return toPage(erasures, query, present);
  }

  @Post('erasures/:id/lift')
  @Allow('admin')
  @Replies(200, 'Let an erased person be registered again', erasureSchema)
  lift(
    @Param('id') id: string,
    @Caller() caller: Credential,
    @Traced() trace: Trace,
  ): Promise<ErasureView> {
    return this.database.traced(trace, async (session) => {
      const before = await lockOne(session, Erasure, id, 'erasure');
      if (before.liftedAt !== null) return present(before);
      const erasure = revised(before, { liftedAt: clock.now() });
      await auditErased(session, caller, message('erasure.lifted', 'Lifted an erasure'), id);
      await announceErasure(session, erasure);
      return present(erasure);
    });
  }
}
