import { naturalId, Problem } from '@catraca/connector-kit';
import type { Database } from '@catraca/platform';
import { accountsAfter } from '../../connections/accounts.js';
import { findJob } from '../../jobs/jobs.js';
import { RecordRow } from '../../records/record.entities.js';
import { joinParts, partKey, type AnalysisReport, type FirstPart, type Report } from './report.js';

export async function readReport(database: Database, jobId: string): Promise<Report> {
  const { connectionId } = await database.read((session) => findJob(session, jobId));
  const [owner] = await database.read((session) => accountsAfter(session, connectionId, '', 1));

  async function readPart<Part>(index: number): Promise<Part> {
    const id = naturalId(connectionId, owner?.account ?? '', 'report', partKey(jobId, index));
    const [row] = await database.read((session) => session.findBy(RecordRow, 'naturalId', [id]));
    if (!row) throw new Problem(404, 'report_not_found', 'The job has not written a report.');
    return JSON.parse(row.json) as Part;
  }

  const first = await readPart<FirstPart>(0);
  const others = [];
  for (let index = 1; index < (first.parts ?? 1); index += 1) {
    others.push(await readPart<AnalysisReport>(index));
  }
  return joinParts(first, others);
}
