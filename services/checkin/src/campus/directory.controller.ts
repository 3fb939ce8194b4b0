import { worksIn } from '@catraca/events';
import {
  Allow,
  Caller,
  Database,
  message,
  pageQuerySchema,
  pageSchema,
  pagesOf,
  Replies,
  TABLE_FORMATS,
  tableDownload,
  textField,
  toPage,
  type Cell,
  type Credential,
  type Page,
} from '@catraca/platform';
import { Controller, Get, Query, type StreamableFile, type Type } from '@nestjs/common';
import { cpf } from 'cpf-cnpj-validator';
import { z } from 'zod';
import { auditRead } from '../audit/audit.js';
import { folded } from './folded.js';
import { writeHours } from './imports/hours-text.js';
import { Room } from './rooms/room.entity.js';
import { presentRoom, roomSchema, type RoomView } from './rooms/room.schemas.js';
import { Student } from './students/student.entity.js';
import {
  presentStudent,
  seesCpf,
  studentSchema,
  type StudentView,
} from './students/student.schemas.js';

interface Searchable<Row> {
  entity: Type<Row>;
  textsOf(row: Row): (string | null)[];
  /** What finds a row only when it is typed whole. */
  secretOf?(row: Row): string | null;
  isShown?(row: Row): boolean;
}

/** Punctuation is left out so that a CPF or a card is found however it is typed. */
const simplified = (text: string): string => folded(text).replace(/[.\-'’:_/,]/g, '');

/**
 * The rows that hold every word of `text`, in id order. Matching is done here and not in SQL,
 * because SQLite cannot ignore accents and no index helps to find the middle of a name.
 */
async function* search<Row extends { id: string }>(
  database: Database,
  source: Searchable<Row>,
  text = '',
  afterId?: string,
): AsyncGenerator<Row> {
  const words = simplified(text).split(/\s+/).filter(Boolean);
  if (text && words.length === 0) return;
  const whole = words.join('');
  for await (const page of pagesOf(database, source.entity, { afterId })) {
    yield* page.filter((row) => {
      if (source.isShown?.(row) === false) return false;
      const texts = simplified(source.textsOf(row).join(' '));
      const secret = source.secretOf?.(row);
      return secret === whole || words.every((word) => word === secret || texts.includes(word));
    });
  }
}

async function take<Row>(rows: AsyncIterable<Row>, count: number): Promise<Row[]> {
  const taken: Row[] = [];
  for await (const row of rows) if (taken.push(row) === count) break;
  return taken;
}

const q = textField(200).describe('Words to find, in any order, case and accents.');
const searchQuerySchema = pageQuerySchema.extend({ q });
const exportQuerySchema = z.strictObject({
  q: q.optional(),
  format: z.enum(TABLE_FORMATS).default('csv'),
});
type SearchQuery = z.infer<typeof searchQuerySchema>;
type ExportQuery = z.infer<typeof exportQuerySchema>;

/** Searching by parts of a masked CPF would reveal it, digit by digit. */
const studentsFor = (caller: Credential): Searchable<Student> => ({
  entity: Student,
  textsOf: (it) => [
    it.matricula,
    it.name,
    seesCpf(caller, it.id) ? it.cpf : null,
    it.email,
    it.card,
  ],
  secretOf: (student) => student.cpf,
});
const roomsFor = (caller: Credential): Searchable<Room> => ({
  entity: Room,
  textsOf: (room) => [room.code, room.building, room.type],
  isShown: (room) => worksIn(caller, room.building),
});

/** The headers are those of an import, so that an export can be edited and sent back. */
async function* studentTable(students: AsyncIterable<Student>): AsyncGenerator<Cell[]> {
  yield ['matricula', 'name', 'cpf', 'email', 'card', 'active'];
  for await (const it of students) {
    yield [it.matricula, it.name, it.cpf && cpf.format(it.cpf), it.email, it.card, it.active];
  }
}

async function* roomTable(rooms: AsyncIterable<Room>): AsyncGenerator<Cell[]> {
  const plain = [
    'code',
    'capacity',
    'type',
    'building',
    'timeZone',
    'closed',
    'doorCodeRequired',
  ] as const;
  yield [...plain, 'openingHours', 'seatHoldMinutes', 'typicalStayMinutes', 'classAccess'];
  for await (const room of rooms) {
    yield [
      ...plain.map((field) => room[field]),
      writeHours(room.openingHours ?? []),
      room.seatHoldMinutes ?? 'never',
      room.typicalStayMinutes,
      room.classAccess,
    ];
  }
}

@Controller()
export class DirectoryController {
  constructor(private readonly database: Database) {}

  @Get('students/search')
  @Allow('staff')
  @Replies(200, 'Find students by name or by any identifier', pageSchema(studentSchema))
  async searchStudents(
    @Query({ schema: searchQuerySchema }) query: SearchQuery,
    @Caller() caller: Credential,
  ): Promise<Page<StudentView>> {
    const found = search(this.database, studentsFor(caller), query.q, query.cursor);
    return toPage(await take(found, query.limit + 1), query, (it) => presentStudent(it, caller));
  }

  @Get('students/export')
  @Allow('admin')
  @Replies(200, 'Download students as CSV or XLSX')
  async exportStudents(
    @Query({ schema: exportQuerySchema }) { q: words, format }: ExportQuery,
    @Caller() caller: Credential,
  ): Promise<StreamableFile> {
    await auditRead(this.database, caller, {
      action: message('students.exported', 'Exported the students'),
      subject: { type: 'students' },
      // Not the words, which may be a name that no erasure would find here.
      after: { format, filtered: words !== undefined },
    });
    const found = search(this.database, studentsFor(caller), words);
    return tableDownload('students', format, studentTable(found));
  }

  @Get('rooms/search')
  @Allow('staff', 'viewer')
  @Replies(200, 'Find rooms by code, building or type', pageSchema(roomSchema))
  async searchRooms(
    @Query({ schema: searchQuerySchema }) query: SearchQuery,
    @Caller() caller: Credential,
  ): Promise<Page<RoomView>> {
    const found = search(this.database, roomsFor(caller), query.q, query.cursor);
    return toPage(await take(found, query.limit + 1), query, presentRoom);
  }

  @Get('rooms/export')
  @Allow('staff', 'viewer')
  @Replies(200, 'Download rooms as CSV or XLSX')
  async exportRooms(
    @Query({ schema: exportQuerySchema }) { q: words, format }: ExportQuery,
    @Caller() caller: Credential,
  ): Promise<StreamableFile> {
    await auditRead(this.database, caller, {
      action: message('rooms.exported', 'Exported the rooms'),
      subject: { type: 'rooms' },
      after: { format },
    });
    const found = search(this.database, roomsFor(caller), words);
    return tableDownload('rooms', format, roomTable(found));
  }
}
