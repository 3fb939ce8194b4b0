import { resolve } from 'node:path';
import {
  complaint,
  labelled,
  publicUrlField,
  secretField,
  textField,
  words,
  z,
  type Task,
} from '@catraca/connector-kit';

const folderField = textField(1000).overwrite((path) => resolve(path));
const dayField = z.int().min(0).max(31);

export const settingsSchema = z.strictObject({
  baseUrl: labelled(publicUrlField, words('Base URL', 'URL base'), {
    hint: words('Such as https://api.sieg.com.', 'Como https://api.sieg.com.'),
  }),
  api: labelled(z.enum(['v1', 'legacy']).default('v1'), words('API'), {
    options: { legacy: words('Legacy', 'Legada') },
  }),
  archiveDir: labelled(folderField, words('Archive folder', 'Pasta de arquivo'), {
    hint: words('On the server.', 'No servidor.'),
  }),
  importDir: labelled(folderField.optional(), words('Import folder', 'Pasta de importação'), {
    hint: words('Each document is put here once.', 'Cada documento é colocado aqui uma vez.'),
  }),
  cancelledDir: labelled(
    folderField.optional(),
    words('Cancellations folder', 'Pasta de cancelamentos'),
    {
      hint: words('Each valid one is put here once.', 'Cada um válido vem para cá uma vez.'),
    },
  ),
  layout: labelled(
    z.enum(['role', 'direction']).default('role'),
    words('Folders by', 'Pastas por'),
    {
      options: {
        role: words(
          'Role (Emitente, Destinatario, Tomador)',
          'Papel (Emitente, Destinatario, Tomador)',
        ),
        direction: words('Direction (Entrada, Saída)', 'Sentido (Entrada, Saída)'),
      },
    },
  ),
  previousMonthDays: labelled(
    dayField.default(5),
    words('Also file in the month before, up to day', 'Arquivar também no mês anterior até o dia'),
    { hint: words('For incoming documents.', 'Para documentos de entrada.') },
  ),
  recheckUntilDay: labelled(
    dayField.default(10),
    words('Check the month before, up to day', 'Conferir o mês anterior até o dia'),
    { hint: words('For a job that is given no months.', 'Para tarefas sem meses informados.') },
  ),
  checkBy: labelled(
    z.enum(['report', 'count']).default('report'),
    words('Check by', 'Conferir por'),
    {
      hint: words(
        'Only the report names missing keys.',
        'Só o relatório indica as chaves que faltam.',
      ),
      options: { report: words('Report', 'Relatório'), count: words('Count', 'Contagem') },
    },
  ),
  reportOrigin: labelled(
    publicUrlField.optional(),
    words('Other origin of reports', 'Outra origem dos relatórios'),
    { hint: words('Where reports may also be linked.', 'Onde os relatórios também podem estar.') },
  ),
});
export type Settings = z.infer<typeof settingsSchema>;

export const secretsSchema = z.strictObject({
  apiKey: labelled(secretField, words('API key', 'Chave de API')),
  clientId: labelled(secretField.optional(), words('Client ID')),
  secretKey: labelled(secretField.optional(), words('Secret key', 'Chave secreta')),
});
export type Secrets = z.infer<typeof secretsSchema>;

/** `08/2026` becomes `2026-08`, so that a month is never stored under two spellings. */
const monthField = z
  .string()
  .trim()
  .overwrite((text) => text.replace(/^(\d\d)[-/](\d{4})$/, '$2-$1'))
  .regex(/^20\d\d-(0[1-9]|1[0-2])$/, complaint('sieg_month', 'must be a month, such as "2026-08"'));

export const inputSchema = z.strictObject({
  months: labelled(z.array(monthField).min(1).max(120).optional(), words('Months', 'Meses'), {
    hint: words(
      'Such as 2026-03. The current one by default.',
      'Como 2026-03. Por padrão, o atual.',
    ),
  }),
});
export type Input = z.infer<typeof inputSchema>;

export type SiegTask = Task<Settings, Secrets, Input>;
