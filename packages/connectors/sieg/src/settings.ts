import { isAbsolute, resolve } from 'node:path';
import {
  addComplaint,
  complaint,
  httpUrlField,
  labelledObject,
  publicUrlField,
  secretField,
  textField,
  words,
  z,
  type Task,
} from '@catraca/connector-kit';
import { readTaxId } from '@catraca/connector-kit/fiscal';
import { valueProblem } from '@catraca/connector-kit/lists';
import { latestMonth } from './months.js';

export const fields = labelledObject({
  labels: {
    api: words('API'),
    archiveDir: words('Archive folder', 'Pasta de arquivo'),
    importDir: words('Import folder', 'Pasta de importação'),
    cancelledDir: words('Cancellations folder', 'Pasta de cancelamentos'),
    companiesFrom: words('Spreadsheet of companies', 'Planilha de empresas'),
    oldArchiveDir: words('Existing archive’s folder', 'Pasta do arquivo existente'),
    layout: words('Folders by', 'Pastas por'),
    previousMonthDays: words(
      'Also file in the month before, up to day',
      'Arquivar também no mês anterior até o dia',
    ),
    recheckUntilDay: words(
      'Check the month before, up to day',
      'Conferir o mês anterior até o dia',
    ),
    checkBy: words('Check by', 'Conferir por'),
    reportOrigin: words('Other origin of reports', 'Outra origem dos relatórios'),
    months: words('Months', 'Meses'),
    companies: words('Only these companies', 'Somente estas empresas'),
    importedUntil: words('Already imported up to the month', 'Já importado até o mês'),
    company: words('CNPJ or CPF', 'CNPJ ou CPF'),
    month: words('Month', 'Mês'),
    job: words('Follow it in', 'Acompanhe em'),
  },
  hints: {
    baseUrl: words('Such as https://api.sieg.com.', 'Como https://api.sieg.com.'),
    archiveDir: words('On the server.', 'No servidor.'),
    importDir: words('Each document is put here once.', 'Cada documento é colocado aqui uma vez.'),
    cancelledDir: words('Each valid one is put here once.', 'Cada um válido vem para cá uma vez.'),
    companiesFrom: words(
      'A CSV or XLSX file’s path on the server, or its link. Every job reads it.',
      'Caminho no servidor, ou link, de um CSV ou XLSX. Toda tarefa a lê de novo.',
    ),
    oldArchiveDir: words(
      'The XML files that the office already has, to be adopted. It is only read.',
      'Os XMLs que o escritório já tem, para serem adotados. Ela é apenas lida.',
    ),
    previousMonthDays: words('For incoming documents.', 'Para documentos de entrada.'),
    recheckUntilDay: words(
      'For a job that is given no months.',
      'Para tarefas sem meses informados.',
    ),
    checkBy: words(
      'Only the report names missing keys.',
      'Só o relatório indica as chaves que faltam.',
    ),
    reportOrigin: words(
      'Where reports may also be linked.',
      'Onde os relatórios também podem estar.',
    ),
    months: words(
      'Such as 2026-03, one on each line. The current one by default.',
      'Como 03/2026, um por linha. Por padrão, o atual.',
    ),
    companies: words(
      'One CNPJ or CPF on each line. All by default.',
      'Um CNPJ ou CPF por linha. Por padrão, todas.',
    ),
    importedUntil: words(
      'Such as 2026-03. The existing archive is adopted, and its files of later months go to the importer, once each.',
      'Como 03/2026. O arquivo existente é adotado, e os XMLs dos meses seguintes vão para o importador, uma vez cada.',
    ),
  },
  options: {
    api: { legacy: words('Legacy', 'Legada') },
    layout: {
      role: words(
        'Role (Emitente, Destinatario, Tomador)',
        'Papel (Emitente, Destinatario, Tomador)',
      ),
      direction: words('Direction (Entrada, Saída)', 'Sentido (Entrada, Saída)'),
    },
    checkBy: { report: words('Report', 'Relatório'), count: words('Count', 'Contagem') },
  },
});

const folderField = textField(1000).overwrite((path) => resolve(path));
const sourceField = z.union(
  [publicUrlField, z.string().max(2000).refine(isAbsolute)],
  complaint('sieg_source', 'must be an absolute path on the server, or a URL with no secret in it'),
);
const dayField = z.int().min(0).max(31);

export const settingsSchema = fields({
  baseUrl: publicUrlField,
  api: z.enum(['v1', 'legacy']).default('v1'),
  archiveDir: folderField,
  importDir: folderField.optional(),
  cancelledDir: folderField.optional(),
  companiesFrom: sourceField.optional(),
  oldArchiveDir: folderField.optional(),
  layout: z.enum(['role', 'direction']).default('role'),
  previousMonthDays: dayField.default(5),
  recheckUntilDay: dayField.default(10),
  checkBy: z.enum(['report', 'count']).default('report'),
  reportOrigin: publicUrlField.optional(),
}).meta({
  'x-shown': [
    'baseUrl',
    'api',
    'archiveDir',
    'importDir',
    'cancelledDir',
    'companiesFrom',
    'oldArchiveDir',
  ],
});
export type Settings = z.infer<typeof settingsSchema>;

const SECRET_LINK = words(
  'In place of the setting, if secret.',
  'No lugar da configuração, se o link for sigiloso.',
);

export const secretsSchema = fields(
  {
    apiKey: secretField,
    clientId: secretField.optional(),
    secretKey: secretField.optional(),
    companiesFrom: httpUrlField.optional(),
  },
  {
    labels: {
      secretKey: words('Secret key', 'Chave secreta'),
      companiesFrom: words('Secret link to the spreadsheet', 'Link sigiloso da planilha'),
    },
    hints: { companiesFrom: SECRET_LINK },
  },
);
export type Secrets = z.infer<typeof secretsSchema>;

/** `08/2026` becomes `2026-08`, so that a month is never stored under two spellings. */
export const monthField = z
  .string()
  .trim()
  .overwrite((text) =>
    text.replace(/^\d(?=[-/]\d{4}$)/, '0$&').replace(/^(\d\d)[-/](\d{4})$/, '$2-$1'),
  )
  .regex(/^20\d\d-(0[1-9]|1[0-2])$/, complaint('sieg_month', 'must be a month, such as "2026-08"'))
  .meta({ format: 'month' });

const ADOPTS_ALONE = complaint('sieg_adopts_alone', 'does not go with months or companies');

/** A mistyped year would pass for a month with no documents, or keep every file from the importer. */
export const pastMonthField = monthField.refine(
  (month) => !/^\d{4}-/.test(month) || month <= latestMonth(),
  complaint('sieg_month_to_come', 'must not be a month that is still to come'),
);

export const companyField = z
  .string()
  .max(128)
  .transform((given, context) => {
    const reading = readTaxId(given);
    if ('id' in reading) return reading.id;
    addComplaint(context, valueProblem(given, reading.problem));
    return z.NEVER;
  });

export const inputSchema = fields({
  months: z.array(pastMonthField).min(1).max(120).optional(),
  companies: z.array(companyField).min(1).max(1000).optional(),
  importedUntil: pastMonthField.optional(),
})
  .refine(({ months, companies, importedUntil }) => !importedUntil || !(months ?? companies), {
    path: ['importedUntil'],
    error: ADOPTS_ALONE,
  })
  .meta({ 'x-shown': ['months', 'companies'] });
export type Input = z.infer<typeof inputSchema>;

export type SiegTask = Task<Settings, Secrets, Input>;
