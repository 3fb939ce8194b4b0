import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  column,
  ifAbsent,
  words,
  type Report,
  type ReportContext,
  type ReportNotice,
  type ReportRow,
  type SavedRecord,
  type Words,
  type z,
} from '@catraca/connector-kit';
import { reportPath } from '../archive/layout.js';
import { readListedFacts, type ListedFacts } from '../archive/listed-facts.js';
import { isClosed, type MonthData } from '../archive/summary.js';
import { companiesOf, taxIdOf } from '../companies/company.js';
import { factsOfKey } from '../fiscal/access-key.js';
import { TYPES, type DocumentType } from '../roles.js';
import type { Settings } from '../settings.js';
import { COMPANY, matches, MONTH, NOTICE, searchAndMonths, TAX_ID } from './common.js';
import { monthsReport } from './months.js';
import { lastPlaceOf } from './place.js';

type Context = ReportContext<Settings>;
type Filters = z.infer<typeof searchAndMonths>;

const NOT_CHECKED = words(
  'A part of the month could not be checked, so more may be missing',
  'Parte do mês não pôde ser conferida, e pode haver outras faltas',
);
const NO_REPORT = words(
  'SIEG’s report is no longer in the archive, so only the key tells of it',
  'O relatório da SIEG não está mais no arquivo: os dados são só os da chave',
);
const unnamed = (count: number): Words =>
  words(
    `Missing with no key given by SIEG: ${count}`,
    `Faltantes cuja chave a SIEG não informa: ${count}`,
  );

/** Read from the report that the month's last check left in the archive. */
async function listedFacts(
  { stored, settings }: Context,
  { account, data }: SavedRecord<MonthData>,
  type: DocumentType,
): Promise<Map<string, ListedFacts> | undefined> {
  const keys = new Set(data[type].missing);
  const place = keys.size > 0 && (await lastPlaceOf(stored, account, data.month, data));
  if (!place) return undefined;
  const path = join(settings.archiveDir, reportPath(place, type));
  const workbook = await readFile(path).catch(ifAbsent(undefined));
  return workbook && readListedFacts(workbook, { type, taxId: taxIdOf(account), keys });
}

async function* rowsOf(context: Context, month: SavedRecord<MonthData>): AsyncGenerator<ReportRow> {
  const { data } = month;
  if (data.failedTasks > 0 || TYPES.some((type) => !data[type].checkedBy)) {
    yield { notice: NOT_CHECKED };
  }
  for (const type of TYPES) {
    const { missing, shortfall } = data[type];
    if (shortfall > missing.length) yield { type, notice: unnamed(shortfall - missing.length) };
    const facts = await listedFacts(context, month, type);
    for (const key of missing) {
      yield { type, key, ...factsOfKey(key), ...(facts?.get(key) ?? { notice: NO_REPORT }) };
    }
  }
}

/** An empty list must not pass for proof that nothing is missing from months that nobody checked. */
async function notices(context: Context, filters: Filters): Promise<ReportNotice[]> {
  let count = 0;
  for await (const { state } of monthsReport.rows(context, filters)) {
    if (state === 'unchecked' || state === 'adopted') count += 1;
  }
  const text = words(
    `Companies’ months that have not been checked, and may lack documents too: ${count}.`,
    `Meses de empresas ainda não conferidos, em que também podem faltar documentos: ${count}.`,
  );
  return count > 0 ? [{ text, link: { report: 'months', filters } }] : [];
}

export const missingReport: Report<Settings, Filters> = {
  name: 'missing',
  label: words('Missing documents', 'Documentos faltantes'),
  takesJob: true,
  columns: {
    company: COMPANY,
    month: MONTH,
    notice: NOTICE,
    type: {
      ...column('text', 'Type', 'Tipo'),
      options: { NFe: words('NF-e'), CTe: words('CT-e') },
    },
    key: column('text', 'Access key', 'Chave de acesso'),
    number: column('text', 'Number', 'Número'),
    series: column('text', 'Series', 'Série'),
    issuedOn: column('date', 'Issued on', 'Emissão'),
    amount: column('number', 'Amount', 'Valor'),
    role: {
      ...column('text', 'Company’s role', 'Papel da empresa'),
      options: {
        issuer: words('Issuer', 'Emitente'),
        recipient: words('Recipient', 'Destinatário'),
        taker: words('Taker', 'Tomador'),
      },
    },
    issuer: column('text', 'Issuer', 'Emitente'),
    issuerName: column('text', 'Issuer’s name', 'Nome do emitente'),
    uf: column('text', 'Issuer’s state', 'UF do emitente'),
    recipient: column('text', 'Recipient', 'Destinatário'),
    recipientName: column('text', 'Recipient’s name', 'Nome do destinatário'),
    taker: column('text', 'Taker', 'Tomador'),
    status: column('text', 'Status at SIEG', 'Situação na SIEG'),
    account: TAX_ID,
  },
  filters: searchAndMonths,
  notices,
  async *rows(context, { search, from, to }) {
    const { stored, job, after } = context;
    const names = new Map((await companiesOf(stored)).map(({ id, name = id }) => [id, name]));
    const query = { from, to, job, after, newestFirst: true };
    for await (const page of stored.scan<MonthData>('month', query)) {
      for (const record of page) {
        const { account, data, position: $position } = record;
        const [company, month] = [names.get(account) ?? data.company, data.month];
        if (isClosed(data.state) || !matches(search, company, account)) continue;
        const input = { company: taxIdOf(account), month };
        const $links = names.has(account) ? [{ column: 'month', action: 'retry', input }] : [];
        for await (const row of rowsOf(context, record)) {
          yield { company, account, month, ...row, $position, $links };
        }
      }
    }
  },
};
