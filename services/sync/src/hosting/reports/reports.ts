import type { ExportFormat, Language, Report, ReportFile } from '@catraca/connector-kit';
import { readCampusZone } from '@catraca/events';
import {
  Database,
  fileDownload,
  invalidField,
  message,
  ndjsonDownload,
  notFound,
  Platform,
  tableDownload,
  zipDownload,
} from '@catraca/platform';
import { Injectable, type StreamableFile } from '@nestjs/common';
import type { Setup } from '../../connections/setups.js';
import { Contexts } from '../contexts.js';
import { isMessage, said } from './cells.js';
import { cutPage, pageJson, parseStart } from './pages.js';
import { Reading } from './reading.js';
import { cellRows, jsonLines, translated, withNotices } from './tables.js';
import { Translator } from './translator.js';

interface Asked {
  filters: unknown;
  job?: string;
  language?: Language;
}

/** Writes a connector's reports as pages of JSON and as files. */
@Injectable()
export class Reports {
  constructor(
    private readonly platform: Platform,
    private readonly database: Database,
    private readonly contexts: Contexts,
    private readonly translator: Translator,
  ) {}

  /** The JSON text of a list page. Only the first has the report's notices. */
  async page(
    setup: Setup,
    report: Report,
    { filters, job, language, limit, cursor }: Asked & { limit: number; cursor?: string },
  ): Promise<string> {
    const start = parseStart(cursor);
    const reading = await this.open(setup, report, { job, after: start.after });
    return reading.run(async (context) => {
      const notices = cursor ? undefined : await report.notices?.(context, filters);
      const page = await cutPage(report.rows(context, filters), start, limit);
      return pageJson(report, { ...page, notices }, language);
    });
  }

  async download(
    setup: Setup,
    report: Report,
    { filters, job, language, format }: Asked & { format: ExportFormat },
  ): Promise<StreamableFile> {
    const { name, settings } = setup.connection;
    const reading = await this.open(setup, report, { job });
    const notices = await reading.run((context) => report.notices?.(context, filters));
    const timeZone =
      report.timeZone?.(settings) ??
      (await this.database.read((it) => readCampusZone(it, this.platform.settings))).timeZone;
    const say = language === 'pt' && (await this.translator.open(setup.connector.portuguese));
    const texts = (notices ?? []).map(({ text }) =>
      say && isMessage(text) ? say(text) : said(text, language),
    );
    const rows = await reading.stream((context) => report.rows(context, filters));
    const plain = { columns: report.columns, rows };
    const table = withNotices(say ? translated(plain, say) : plain, texts);
    if (format === 'ndjson') return ndjsonDownload(jsonLines(table, language));
    return tableDownload(`${name}-${report.name}`, format, cellRows(table, { language, timeZone }));
  }

  async file(setup: Setup, file: ReportFile, filters: unknown): Promise<StreamableFile> {
    const reading = await this.open(setup);
    const opened = await reading.run((context) => file.open(context, filters));
    return 'zip' in opened
      ? zipDownload(opened.name, await reading.stream(() => opened.zip))
      : fileDownload(opened.name, opened.type, await reading.stream(() => opened.content));
  }

  private async open(
    setup: Setup,
    report?: Report,
    { job, after }: { job?: string; after?: string } = {},
  ): Promise<Reading> {
    const secrets: unknown[] = [];
    const context = { ...this.contexts.forReading(setup, undefined, secrets), job, after };
    if (job && !(await context.stored.job(job))) throw notFound('job');
    // It would give all that is stored as though it were the job's.
    if (job && !report?.takesJob) {
      throw invalidField('job', message('report_takes_no_job', 'does not go with this report'));
    }
    return new Reading(this.database, setup.connection.id, context, secrets);
  }
}
