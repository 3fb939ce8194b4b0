import { resolve } from 'node:path';
import {
  complaint,
  labelledObject,
  publicUrlField,
  secretField,
  textField,
  words,
  z,
  type Task,
} from '@catraca/connector-kit';

const fields = labelledObject({
  labels: {
    api: words('API'),
    archiveDir: words('Archive folder', 'Pasta de arquivo'),
    importDir: words('Import folder', 'Pasta de importação'),
    cancelledDir: words('Cancellations folder', 'Pasta de cancelamentos'),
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
    secretKey: words('Secret key', 'Chave secreta'),
    months: words('Months', 'Meses'),
  },
  hints: {
    baseUrl: words('Such as https://api.sieg.com.', 'Como https://api.sieg.com.'),
    archiveDir: words('On the server.', 'No servidor.'),
    importDir: words('Each document is put here once.', 'Cada documento é colocado aqui uma vez.'),
    cancelledDir: words('Each valid one is put here once.', 'Cada um válido vem para cá uma vez.'),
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
      'Such as 2026-03. The current one by default.',
      'Como 2026-03. Por padrão, o atual.',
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
const dayField = z.int().min(0).max(31);

export const settingsSchema = fields({
  baseUrl: publicUrlField,
  api: z.enum(['v1', 'legacy']).default('v1'),
  archiveDir: folderField,
  importDir: folderField.optional(),
  cancelledDir: folderField.optional(),
  layout: z.enum(['role', 'direction']).default('role'),
  previousMonthDays: dayField.default(5),
  recheckUntilDay: dayField.default(10),
  checkBy: z.enum(['report', 'count']).default('report'),
  reportOrigin: publicUrlField.optional(),
});
export type Settings = z.infer<typeof settingsSchema>;

export const secretsSchema = fields({
  apiKey: secretField,
  clientId: secretField.optional(),
  secretKey: secretField.optional(),
});
export type Secrets = z.infer<typeof secretsSchema>;

/** `08/2026` becomes `2026-08`, so that a month is never stored under two spellings. */
const monthField = z
  .string()
  .trim()
  .overwrite((text) => text.replace(/^(\d\d)[-/](\d{4})$/, '$2-$1'))
  .regex(/^20\d\d-(0[1-9]|1[0-2])$/, complaint('sieg_month', 'must be a month, such as "2026-08"'));

export const inputSchema = fields({ months: z.array(monthField).min(1).max(120).optional() });
export type Input = z.infer<typeof inputSchema>;

export type SiegTask = Task<Settings, Secrets, Input>;
