import { z } from 'zod';
import { count, countOrZero, flag, portOption } from '../simulator.js';

const oneOf = <const Values extends readonly [string, ...string[]]>(
  values: Values,
  about: string,
): z.ZodDefault<z.ZodEnum<{ [Value in Values[number]]: Value }>> =>
  z
    .enum(values)
    .default(values[0] as never)
    .describe(`${about}: ${values.join(', ')}.`);

export const siegOptions = z.strictObject({
  port: portOption,
  api: oneOf(['v1', 'legacy'], 'Both are served; the one that the printed connection uses'),
  folder: z.string().default('.catraca/sieg').describe("Where that connection's files go."),
  companies: count.max(5000).default(5),
  documentsPerCompany: countOrZero.max(10_000).default(12),
  month: z
    .string()
    .regex(/^20\d\d-(0[1-9]|1[0-2])$/)
    .optional()
    .describe('When the documents were issued. The current month by default.'),

  windowMs: count.default(1000).describe("SIEG's own is 60000."),
  callsPerWindow: count.default(30),
  pagesPerWindow: count.default(2).describe('For baixar-xmls.'),
  countsPerWindow: count.default(5).describe('For contar-xmls.'),
  retryAfter: flag(true, 'Whether a 429 has Retry-After.'),

  reorderPages: flag(false, 'Shuffles the documents anew for every page.'),
  emptyPagesEvery: countOrZero.default(0).describe("Every nth company's pages come back empty."),
  failingCompany: countOrZero.default(0).describe('The nth company always gets HTTP 500.'),
  overcount: countOrZero.default(0).describe('Counts promise this many more than exist.'),

  // The sources on SIEG's API disagree about the rest, or say nothing.
  keyWorksOnLegacy: flag(true, 'Whether the legacy API takes the key.'),
  wrongKeyStatus: z.int().min(200).max(599).default(401).describe('On the legacy API.'),
  directAccess: flag(true, 'Whether a key alone gets a token.'),
  tokenShape: oneOf(['string', 'object'], 'The reply of create-jwt'),
  pageShape: oneOf(['zip', 'base64'], 'A page of v1'),
  legacyPageShape: oneOf(['string', 'array', 'object'], 'A legacy page'),
  documentField: oneOf(['Data', 'Status'], 'Where baixar-xml puts the XML'),
  eventShape: oneOf(['list', 'base64', 'zip'], 'The reply of baixar-eventos'),
  reportShape: oneOf(['base64', 'link', 'absent'], 'The report of v1'),
  legacyCountShape: oneOf(['types', 'total'], 'The reply of ContarXmls'),
  eventsInPage: oneOf(['within', 'extra'], 'Events asked for with a page, against its 50'),
  utcDays: flag(false, "Whether a filter's days are UTC's."),
  endDayCovered: flag(true, 'Whether a bare end date covers its day.'),
  wholeAccountQueries: flag(true, 'Whether a query may leave out the CNPJ.'),
  lettersAccepted: flag(true, 'Whether filters and reports take an alphanumeric CNPJ.'),
});

export type SiegOptions = z.infer<typeof siegOptions>;
