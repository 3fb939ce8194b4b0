import { readCampusZone } from '@catraca/events';
import {
  Allow,
  Caller,
  Database,
  dateCell,
  message,
  pageSchema,
  Platform,
  Replies,
  tableDownload,
  toPage,
  type Cell,
  type Credential,
  type Page,
} from '@catraca/platform';
import { Controller, Get, Query, type StreamableFile } from '@nestjs/common';
import { auditRead } from '../../audit/audit.js';
import {
  auditQuerySchema,
  choicesSchema,
  cursorOf,
  entrySchema,
  type AuditQuery,
  type Choices,
  type EntryView,
} from './audit.schemas.js';
import { filterOf, readChoices, readEntries, type EntryFilter } from './read-entries.js';

const ENTRIES_PER_READ = 500;

async function* entryTable(
  database: Database,
  filter: EntryFilter,
  timeZone: string,
): AsyncGenerator<Cell[]> {
  yield [
    ...['at', 'actor', 'role', 'action', 'summary', 'subjectType', 'subject', 'student'],
    ...['before', 'after', 'actorId', 'subjectId', 'studentId'],
  ];
  let last: EntryView | undefined;
  do {
    const cursor = last && cursorOf(last);
    const page = await database.read((it) => readEntries(it, filter, ENTRIES_PER_READ, cursor));
    for (const { at, actor, action, summary, subject, before, after, ...it } of page) {
      yield [
        dateCell(at, timeZone),
        ...[actor.name, actor.role, action, summary, subject.type, subject.name, it.studentName],
        ...[before, after].map((fields) => fields && JSON.stringify(fields)),
        ...[actor.id, subject.id, it.studentId],
      ];
    }
    last = page[ENTRIES_PER_READ - 1];
  } while (last);
}

@Controller('audit')
export class AuditController {
  constructor(
    private readonly database: Database,
    private readonly platform: Platform,
  ) {}

  @Get()
  @Allow('admin')
  @Replies(200, 'List who did what, newest first', pageSchema(entrySchema))
  async list(
    @Query({ schema: auditQuerySchema }) query: AuditQuery,
    @Caller() caller: Credential,
  ): Promise<Page<EntryView> | StreamableFile> {
    const { database } = this;
    const { format, limit, cursor } = query;
    const { timeZone } = await database.read((it) => readCampusZone(it, this.platform.settings));
    const filter = await database.read((session) => filterOf(session, query, timeZone));
    if (format === 'json') {
      const entries = await database.read((it) => readEntries(it, filter, limit + 1, cursor));
      return toPage(entries, query, (entry) => entry, cursorOf);
    }
    await auditRead(database, caller, {
      action: message('audit.exported', 'Exported the audit trail'),
      subject: { type: 'audit' },
      after: { format },
    });
    return tableDownload('audit', format, entryTable(database, filter, timeZone));
  }

  @Get('choices')
  @Allow('admin')
  @Replies(200, 'List the names and actions that the trail has, to filter by', choicesSchema)
  choices(): Promise<Choices> {
    return this.database.read(readChoices);
  }
}
