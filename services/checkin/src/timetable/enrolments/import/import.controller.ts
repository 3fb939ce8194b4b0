import {
  Allow,
  Caller,
  Database,
  FileBody,
  Platform,
  Replies,
  Traced,
  type Credential,
  type Trace,
} from '@catraca/platform';
import { TABLE_LIMITS } from '@catraca/tables';
import { Body, Controller, Post, Query } from '@nestjs/common';
import { ImportQueue } from '../../../campus/imports/import-queue.js';
import { bundleIn, notBulk } from '../../../campus/imports/oneroster.js';
import { getClass } from '../../classes/classes.js';
import { TimetableStore } from '../../store.js';
import {
  enrolmentImportQuerySchema,
  enrolmentResultSchema,
  type EnrolmentImportQuery,
  type EnrolmentResult,
} from './import.schemas.js';
import { readBundle } from './read-bundle.js';
import { readSpreadsheet } from './read-spreadsheet.js';
import { EnrolmentImport } from './run-import.js';

@Controller('enrolments/import')
export class EnrolmentImportController {
  constructor(
    private readonly database: Database,
    private readonly platform: Platform,
    private readonly queue: ImportQueue,
    private readonly store: TimetableStore,
  ) {}

  @Post()
  @Allow('admin')
  @FileBody(TABLE_LIMITS.fileMebibytes)
  @Replies(200, 'Import enrolments from CSV, XLSX or a OneRoster bundle', enrolmentResultSchema)
  import(
    @Body() bytes: Buffer,
    @Query({ schema: enrolmentImportQuerySchema }) query: EnrolmentImportQuery,
    @Caller() caller: Credential,
    @Traced() trace: Trace,
  ): Promise<EnrolmentResult> {
    const { database, platform, store } = this;
    const { class: code, columns, endMissing } = query;
    return this.queue.run(async () => {
      if (code) await database.read((session) => getClass(session, code));
      const bundle = await bundleIn(bytes);
      const file = await (bundle
        ? readBundle(bundle, query)
        : readSpreadsheet(bytes, columns, code));
      if (file.isDelta && endMissing !== undefined) throw notBulk();
      return new EnrolmentImport({ database, platform, store, caller, trace }, file).run(query);
    });
  }
}
