import {
  Allow,
  Caller,
  clock,
  cursorField,
  Database,
  message,
  pageQuerySchema,
  Problem,
  readPages,
  Replies,
  tableDownload,
  toPage,
  type Cell,
  type Credential,
  type Session,
} from '@catraca/platform';
import { Controller, Get, Query, type StreamableFile } from '@nestjs/common';
import { z } from 'zod';
import { auditRead } from '../../audit/audit.js';
import { classCodeField, getClass } from '../../timetable/classes/classes.js';
import { ownClassIds, refuseOtherClass } from '../../timetable/classes/own-classes.js';
import { exportFields, pastField, RECENT_MS } from '../registers/register.schemas.js';
import { cellsOf, FIGURE_COLUMNS, say, type Language } from '../registers/tables.js';
import {
  atRiskSchema,
  countAtRisk,
  cursorOf,
  readStandings,
  standingPresenter,
  type RiskFilter,
} from './read-at-risk.js';
import { Reviewer } from './reviewer.js';
import type { Standing } from './standing.entity.js';

const ROWS_PER_READ = 1000;

const querySchema = pageQuerySchema.extend({
  class: classCodeField.optional(),
  overLimit: z.boolean().optional(),
  past: pastField,
  cursor: cursorField(/^\d{1,7}_[\da-f-]{36}$/),
  ...exportFields,
});
type RiskQuery = z.infer<typeof querySchema>;

const listSchema = z
  .object({
    items: z.array(atRiskSchema).describe('One for each student and class.'),
    nextCursor: z.string().nullable(),
    total: z.int(),
    students: z.int(),
    pendingClasses: z
      .int()
      .describe(
        'Classes that are still being recounted, and may be out of date here. No file is made until it is 0.',
      ),
  })
  .meta({ id: 'AtRiskList' });

async function filterOf(
  session: Session,
  query: RiskQuery,
  caller: Credential,
): Promise<RiskFilter> {
  const { overLimit, past } = query;
  if (!query.class) {
    return {
      classIds: await ownClassIds(session, caller),
      endsAfter: past ? 0 : clock.now() - RECENT_MS,
      overLimit,
    };
  }
  const { id } = await getClass(session, query.class);
  await refuseOtherClass(session, caller, id);
  return { classIds: [id], endsAfter: 0, overLimit };
}

async function* riskTable(
  database: Database,
  filter: RiskFilter,
  language: Language,
): AsyncGenerator<Cell[]> {
  const columns = ['matricula', 'name', 'class', 'className', ...FIGURE_COLUMNS] as const;
  yield columns.map((it) => say(it, language));
  const pages = readPages<Standing>(
    database,
    (it, last) => readStandings(it, filter, ROWS_PER_READ, last && cursorOf(last)),
    ROWS_PER_READ,
  );
  for await (const page of pages) {
    const present = await database.read((it) => standingPresenter(it, page));
    yield* page.map((it) => cellsOf(present(it), columns, language));
  }
}

@Controller('attendance/at-risk')
export class AtRiskController {
  constructor(
    private readonly database: Database,
    private readonly reviewer: Reviewer,
  ) {}

  @Get()
  @Allow('staff', 'teacher')
  @Replies(200, 'List the students who are under the minimum in a class, lowest first', listSchema)
  async list(
    @Query({ schema: querySchema }) query: RiskQuery,
    @Caller() caller: Credential,
  ): Promise<z.infer<typeof listSchema> | StreamableFile> {
    const { database } = this;
    const { format, limit, cursor } = query;
    const filter = await database.read((session) => filterOf(session, query, caller));
    const pendingClasses = await this.reviewer.catchUp(filter.classIds);
    if (format === 'json') {
      return database.read(async (session) => {
        const standings = await readStandings(session, filter, limit + 1, cursor);
        const page = toPage(
          standings,
          query,
          await standingPresenter(session, standings),
          cursorOf,
        );
        return { ...page, ...(await countAtRisk(session, filter)), pendingClasses };
      });
    }
    if (pendingClasses > 0) {
      const text = 'Some classes are still being recounted. Try again in a moment.';
      throw new Problem(503, 'recount_under_way', text, { headers: { 'retry-after': '5' } });
    }
    await auditRead(database, caller, {
      action: message('at_risk.exported', 'Exported the list of students at risk'),
      subject: { type: 'students' },
      after: { format, class: query.class },
    });
    return tableDownload('at-risk', format, riskTable(database, filter, query.inLanguage));
  }
}
