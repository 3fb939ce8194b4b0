import { clock, invalidField, pause, Problem } from '@catraca/connector-kit';
import { Database, type Session, type Trace } from '@catraca/platform';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Connection } from '../../connections/connection.entities.js';
import { findConnection, isLive, type LiveConnection } from '../../connections/find-connection.js';
import { findProject } from '../../documents/read-documents.js';
import { JobViews } from '../../jobs/job-views.js';
import { Jobs } from '../../jobs/jobs.js';
import type { Question, Started } from './ask.schemas.js';
import { readReport } from './read-report.js';
import type { Report } from './report.js';
import type { Settings } from './settings.js';
import { asksForEverything } from './wording.js';

const CONNECTOR = 'bedrock';
const LONGEST_POLL_MS = 500;

async function chooseConnection(session: Session, name?: string): Promise<LiveConnection> {
  const found = name
    ? [await findConnection(session, name)]
    : await session.findBy(Connection, 'connector', [CONNECTOR]);
  const [only, another] = found.filter(isLive).filter(({ connector }) => connector === CONNECTOR);
  if (another) throw invalidField('connection', 'is required, as there are several for bedrock');
  if (!only) throw invalidField('connection', 'must be a bedrock connection; an admin can add one');
  return only;
}

/** Every question is a job, so it shares the queue and outlives its request. */
@Injectable()
export class Questions implements OnModuleDestroy {
  private readonly stopping = new AbortController();

  constructor(
    private readonly database: Database,
    private readonly jobs: Jobs,
    private readonly views: JobViews,
  ) {}

  onModuleDestroy(): void {
    this.stopping.abort();
  }

  async ask(
    project: string,
    asked: Question,
    requester: string,
    trace: Trace,
  ): Promise<Report | Started> {
    const { question: request, tokenCap, waitSeconds } = asked;
    const connection = await this.database.read(async (session) => {
      await findProject(session, project);
      return chooseConnection(session, asked.connection);
    });
    const { exhaustiveWording } = connection.settings as Settings;
    const exhaustive = asked.exhaustive ?? asksForEverything(request, exhaustiveWording);
    const input = { project, request, exhaustive, tokenCap };
    const { id } = await this.jobs.start(connection.name, { input, requester, trace });
    const isAnswered = !exhaustive && (await this.completesWithin(id, waitSeconds * 1000));
    return isAnswered ? readReport(this.database, id) : { id, exhaustive };
  }

  /** Gives up at once if the job is known to wait for longer. */
  private async completesWithin(id: string, waitMs: number): Promise<boolean> {
    const deadline = clock.now() + waitMs;
    for (let pollMs = 50; ; pollMs = Math.min(LONGEST_POLL_MS, pollMs * 1.3)) {
      const { status, waiting, failures } = await this.views.status(id);
      if (status === 'completed') return true;
      if (status === 'failed' || status === 'completed_with_failures') {
        throw new Problem(422, 'not_answered', `Job ${id} failed. ${failures[0]?.cause}`);
      }
      const resumesAt = waiting?.until ? Date.parse(waiting.until) : clock.now() + pollMs;
      if (resumesAt > deadline || status === 'paused' || status === 'cancelled') return false;
      await pause(pollMs);
      if (this.stopping.signal.aborted) return false;
    }
  }
}
