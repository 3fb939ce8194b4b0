import { keptForMs } from '@catraca/events';
import {
  Allow,
  Caller,
  clock,
  Database,
  DAY_MS,
  isoTime,
  message,
  notFound,
  Platform,
  Replies,
  timeField,
  type Credential,
  type Message,
} from '@catraca/platform';
import { Controller, Get, Header, Param } from '@nestjs/common';
import { z } from 'zod';
import { audit } from '../audit/audit.js';
import { refuseWithheld } from '../campus/scope.js';
import { Student } from '../campus/students/student.entity.js';
import { studentSchema } from '../campus/students/student.schemas.js';
import { visitSchema } from '../campus/visits/visit.schemas.js';
import { correctionSchema } from '../door/corrections/correction.schemas.js';
import { refusalSchema } from '../door/refusals/refusals.controller.js';
import { PERSONAL_DATA } from './personal-data/index.js';
import { entrySchema } from './trail/audit.schemas.js';

const saidSchema = z.object({
  text: z.string(),
  code: z.string().describe('Names the text, for translation.'),
  params: z.record(z.string(), z.unknown()),
});

const copySchema = z
  .looseObject({
    madeAt: timeField,
    about: z.object({
      kinds: z.array(z.object({ title: saidSchema, origin: saidSchema, purpose: saidSchema })),
      notes: z
        .array(saidSchema)
        .describe('How long they are kept, who sees them, and whom to ask.'),
    }),
    student: studentSchema,
    visits: z.array(visitSchema.extend({ room: z.string().nullable() })),
    refusals: z.array(refusalSchema),
    corrections: z.array(correctionSchema),
    audit: z.array(entrySchema).describe('Who changed, read or exported their data.'),
    bulkExports: z.array(entrySchema).describe('Exports of whole lists, which may include them.'),
  })
  .describe('Its other keys hold the rest, such as scans, tokens and earlier matrículas.')
  .meta({ id: 'StudentData' });

const notesOf = (days: number): Message[] => [
  message(
    'data.kept_for',
    `Visits and refusals lose their link to the student after ${days} days, and the trail is deleted after as long. The record is deleted once the student has been inactive for that time, unless they are suspended.`,
    { days },
  ),
  message(
    'data.seen_by',
    "The institution's authorised staff see these data, as do the systems that it has connected. Only administrators see the whole CPF.",
  ),
  message(
    'data.rights',
    'The institution is their controller. Ask it to correct or erase them, or to say whom it has shared them with (LGPD art. 18).',
  ),
];

@Controller()
export class CopyController {
  constructor(
    private readonly database: Database,
    private readonly platform: Platform,
  ) {}

  @Get('students/:id/data')
  @Allow('student')
  @Header('cache-control', 'no-store')
  @Replies(200, 'Make a copy of all that is held about a student', copySchema)
  copy(@Param('id') id: string, @Caller() caller: Credential): Promise<object> {
    refuseWithheld(caller, 'personal_data');
    return this.database.transaction(async (session) => {
      const [student] = await session.findBy(Student, 'id', [id]);
      if (!student) throw notFound('student');
      await audit(session, caller, {
        action: message('student.data_copied', "Made a copy of a student's data"),
        subject: { type: 'student', id },
      });
      const about = {
        kinds: PERSONAL_DATA.map(({ title, origin, purpose }) => ({ title, origin, purpose })),
        notes: notesOf((await keptForMs(session, this.platform.settings)) / DAY_MS),
      };
      const copy = { madeAt: isoTime(clock.now()), about };
      for (const kind of PERSONAL_DATA)
        Object.assign(copy, await kind.copy(session, student, caller));
      return copy;
    });
  }
}
