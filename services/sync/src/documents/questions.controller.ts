import {
  Allow,
  byId,
  Caller,
  connectionFilter,
  Database,
  idsOf,
  pageQuerySchema,
  pageSchema,
  Replies,
  toPage,
  type Credential,
  type Page,
  type Session,
} from '@catraca/platform';
import { Controller, Get, Param, Query } from '@nestjs/common';
import { LessThan, MoreThanOrEqual, type FindOptionsWhere } from 'typeorm';
import { z } from 'zod';
import { Setups } from '../connections/setups.js';
import { viewsOf } from '../jobs/job-views.js';
import { Job, JobInput } from '../jobs/job.entities.js';
import { jobSchema } from '../jobs/job.schemas.js';
import { projectPathSchema, type ProjectPath } from './project.schemas.js';
import { findProject } from './projects.js';

const JOBS_PER_READ = 200;

const querySchema = pageQuerySchema.extend({
  exhaustive: z.boolean().optional().describe('Only those that read every document, or not.'),
});

const askedSchema = z.object({ request: z.string(), exhaustive: z.boolean() });
type Asked = z.infer<typeof askedSchema>;

const questionSchema = askedSchema.extend({ job: jobSchema }).meta({ id: 'AskedQuestion' });

/** The jobs whose input is a question, newest first. */
async function* questionsAmong(
  session: Session,
  where: FindOptionsWhere<Job>,
  cursor: string | undefined,
): AsyncGenerator<Asked & { id: string; job: Job }> {
  // "~" sorts after every id.
  for (let last: string | undefined = cursor ?? '~'; last !== undefined;) {
    const jobs: Job[] = await session.manager.find(Job, {
      where: { ...where, id: LessThan(last) },
      order: { id: 'DESC' },
      take: JOBS_PER_READ,
    });
    const inputs = byId(await session.findBy(JobInput, 'id', idsOf(jobs)));
    for (const job of jobs) {
      const asked = askedSchema.safeParse(inputs.get(job.id)?.input).data;
      if (asked) yield { id: job.id, ...asked, job };
    }
    last = jobs[JOBS_PER_READ - 1]?.id;
  }
}

@Controller('projects/:project/questions')
export class QuestionsController {
  constructor(
    private readonly database: Database,
    private readonly setups: Setups,
  ) {}

  @Get()
  @Allow('operator')
  @Replies(200, 'List what was asked about a project, newest first', pageSchema(questionSchema))
  list(
    @Param({ schema: projectPathSchema }) { project }: ProjectPath,
    @Query({ schema: querySchema }) query: z.infer<typeof querySchema>,
    @Caller() caller: Credential,
  ): Promise<Page<z.infer<typeof questionSchema>>> {
    return this.database.read(async (session) => {
      // Earlier jobs were about another project, which had this name and was deleted.
      const createdAt = MoreThanOrEqual((await findProject(session, project)).createdAt ?? 0);
      const where = { project, createdAt, ...connectionFilter(caller) };
      const found = [];
      for await (const it of questionsAmong(session, where, query.cursor)) {
        if (it.exhaustive === (query.exhaustive ?? it.exhaustive)) found.push(it);
        if (found.length > query.limit) break;
      }
      const { items, nextCursor } = toPage(found, query, (it) => it);
      const jobs = items.map(({ job }) => job);
      const views = byId(await viewsOf(session, this.setups, jobs));
      const shown = items.flatMap(({ id, request, exhaustive }) => {
        const job = views.get(id);
        return job ? { request, exhaustive, job } : [];
      });
      return { items: shown, nextCursor };
    });
  }
}
