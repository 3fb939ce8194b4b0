import { readCampusZone } from '@catraca/events';
import { Database, Platform, type Trace } from '@catraca/platform';
import { openTable } from '@catraca/tables';
import { Injectable } from '@nestjs/common';
import type { Student } from '../students/student.entity.js';
import { ImportRun } from './import-run.js';
import type { ImportResult, RoomImportQuery, StudentImportQuery } from './import.schemas.js';
import { MOST_NAMED } from './limits.js';
import { applyCensus, takeCensus } from './missing-students.js';
import { openBundle } from './oneroster.js';
import { roomImport } from './room-import.js';
import { ROOM_TABLE } from './room-table.js';
import { studentImport } from './student-import.js';
import { STUDENT_TABLE } from './student-table.js';

@Injectable()
export class Imports {
  constructor(
    private readonly database: Database,
    private readonly platform: Platform,
  ) {}

  async rooms(file: Buffer, query: RoomImportQuery, trace: Trace): Promise<ImportResult> {
    const source = await openTable(file, ROOM_TABLE, query.columns);
    const options = { isDry: query.dryRun, trace };
    const run = new ImportRun(this.database, roomImport(await this.campusZone()), source, options);
    return (await run.apply()).toResult();
  }

  async students(file: Buffer, query: StudentImportQuery, trace: Trace): Promise<ImportResult> {
    const { dryRun, deactivateMissing: mostMissing } = query;
    const source =
      (await openBundle(file, query)) ?? (await openTable(file, STUDENT_TABLE, query.columns));
    const kind = studentImport(this.platform, await this.campusZone(), mostMissing !== undefined);
    const runOf = (isDry: boolean): ImportRun<Student> =>
      new ImportRun(this.database, kind, source, { isDry, trace });
    if (mostMissing === undefined) return (await runOf(dryRun).apply()).toResult();

    // Who is missing depends on which rows are rejected, and must be known before anything is stored.
    const trial = runOf(true);
    await trial.apply();
    const census = await takeCensus(this.database, source, trial, mostMissing);
    const report = dryRun ? trial.report : await runOf(false).apply();
    if (!dryRun) await applyCensus(this.database, census, trace);

    for (const { matricula: key, name } of census.missing) {
      report.name({ action: 'deactivated', key, name });
    }
    return {
      ...report.toResult(),
      deactivated: census.missing.length,
      spared: census.spared.slice(0, MOST_NAMED).map(({ matricula: key, name }) => ({ key, name })),
    };
  }

  private async campusZone(): Promise<string> {
    const { settings } = this.platform;
    return (await this.database.read((session) => readCampusZone(session, settings))).timeZone;
  }
}
