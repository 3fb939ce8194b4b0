import {
  addComplaint,
  complaint,
  labelled,
  message,
  publicUrlField,
  secretField,
  timeZoneField,
  z,
  type ActionContext,
  type Context,
  type Task,
} from '@catraca/connector-kit';
import { daysIn } from './dates.js';
import { FEED_NAMES, FEED_WORDS } from './feeds.js';

export const BRAZIL = 'America/Sao_Paulo';
export const MAX_DAYS = 1100;

const HAS_QUERY = complaint('ifood_url_has_query', 'must have no query');
const NOT_A_DATE = complaint('ifood_not_a_date', 'must be a date, such as 2026-03-31');
const TOO_EARLY = complaint('ifood_date_too_early', 'must not be before 2011-01-01');
const BACKWARDS = complaint('ifood_to_before_from', 'must not be before from');

export const settingsSchema = z.strictObject({
  baseUrl: labelled(
    publicUrlField.refine((url) => !/[?#]/.test(url), HAS_QUERY),
    { en: 'Base URL', pt: 'URL base' },
    {
      hint: { en: 'With no path of the API.', pt: 'Sem o caminho da API.' },
    },
  ),
  authorization: labelled(
    z
      .enum(['centralised', 'distributed', 'centralized'])
      .overwrite((kind) => (kind === 'centralized' ? 'centralised' : kind))
      .default('centralised'),
    { en: 'Kind of application', pt: 'Tipo de aplicativo' },
    {
      hint: { en: 'As registered with iFood.', pt: 'Conforme o cadastro no iFood.' },
      options: {
        centralised: { en: 'Centralised', pt: 'Centralizado' },
        distributed: { en: 'Distributed', pt: 'Distribuído' },
      },
    },
  ),
  timeZone: labelled(
    timeZoneField.default(BRAZIL),
    { en: 'Time zone', pt: 'Fuso horário' },
    { hint: { en: 'Until a shop’s own is known.', pt: 'Até que se saiba o da loja.' } },
  ),
  homologation: labelled(
    z.boolean().default(false),
    { en: 'Homologation', pt: 'Homologação' },
    { hint: { en: 'Asks for iFood’s test data.', pt: 'Pede os dados de teste do iFood.' } },
  ),
  keepAliveHours: labelled(
    z.number().positive().max(144).default(48),
    { en: 'Hours between renewals', pt: 'Horas entre renovações' },
    {
      hint: {
        en: 'Of an idle distributed grant, which iFood ends after 168.',
        pt: 'De uma autorização distribuída ociosa, que o iFood encerra após 168.',
      },
    },
  ),
});
export type Settings = z.infer<typeof settingsSchema>;

export const secretsSchema = z.strictObject({
  clientId: labelled(secretField, { en: 'Client ID', pt: 'Client ID' }),
  clientSecret: labelled(secretField, { en: 'Client secret', pt: 'Client secret' }),
});
export type Secrets = z.infer<typeof secretsSchema>;

const dateField = z.iso
  .date({ error: NOT_A_DATE, abort: true })
  .refine((date) => date >= '2011-01-01', TOO_EARLY)
  .optional();

export const rangeSchema = z
  .strictObject({
    from: labelled(dateField, { en: 'From', pt: 'De' }),
    to: labelled(dateField, { en: 'To', pt: 'Até' }),
  })
  .refine(({ from, to }) => !from || !to || from <= to, { path: ['to'], error: BACKWARDS });

export const inputSchema = rangeSchema
  .safeExtend({
    feeds: labelled(
      z
        .array(z.enum(FEED_NAMES))
        .min(1)
        .overwrite((feeds) => [...new Set(feeds)])
        .default([...FEED_NAMES]),
      { en: 'Feeds', pt: 'Dados' },
      { options: FEED_WORDS },
    ),
    from: labelled(
      dateField,
      { en: 'From', pt: 'De' },
      {
        hint: {
          en: 'Empty for recent days and what is owed.',
          pt: 'Em branco para os dias recentes e o que está pendente.',
        },
      },
    ),
    to: labelled(
      dateField,
      { en: 'To', pt: 'Até' },
      { hint: { en: 'Empty for today.', pt: 'Em branco para hoje.' } },
    ),
    days: labelled(
      z.int().min(1).max(MAX_DAYS).optional(),
      { en: 'Recent days', pt: 'Dias recentes' },
      {
        hint: {
          en: 'By default 14 of sales, and 30 of the rest.',
          pt: 'Por padrão, 14 de vendas e 30 dos demais.',
        },
      },
    ),
    daysAhead: labelled(
      z.int().min(0).max(90).optional(),
      { en: 'Days ahead', pt: 'Dias à frente' },
      { hint: { en: 'For settlements; 30 by default.', pt: 'Para repasses; 30 por padrão.' } },
    ),
  })
  .superRefine(({ from, to, days, daysAhead }, context) => {
    const needsFrom = message('ifood_to_needs_from', 'must be given with to');
    const notWithFrom = message('ifood_not_with_from', 'does not go with from');
    const tooLong = message('ifood_range_too_long', 'must be within 1100 days of from');
    if (to && !from) addComplaint(context, needsFrom, 'from');
    if (from && days !== undefined) addComplaint(context, notWithFrom, 'days');
    if (from && daysAhead !== undefined) addComplaint(context, notWithFrom, 'daysAhead');
    if (from && to && daysIn({ from, to }) > MAX_DAYS) addComplaint(context, tooLong, 'to');
  });
export type Input = z.infer<typeof inputSchema>;

export type IfoodContext = Context<Settings, Secrets>;
export type IfoodActionContext = ActionContext<Settings, Secrets>;
export type ShopTask = Task<Settings, Secrets, Input>;
