import { z } from 'zod';

/** A text for people, in English and, if there is one, in Brazilian Portuguese. */
export interface Words {
  en: string;
  pt?: string;
}

export const words = (en: string, pt?: string): Words => ({ en, pt });

export interface FieldWords {
  /** One of the connector's `lists`, with which a spreadsheet can fill the field. */
  list?: string;
  /**
   * The input's field names a project. The console offers to upload documents to it, and an operator
   * who is limited to some connections may name only their projects.
   */
  documents?: true;
  /** Of a secret: it is asked for only while a setting, such as `auth.kind`, has one of these values. */
  when?: { setting: string; is: string[] };
  /** Of an object: the fields to show first, in order. Its other optional fields are folded away. */
  shown?: string[];
  /** Of a list of objects: what one of them is called, and the button that adds one. */
  item?: Words;
  add?: Words;
  /**
   * Of a list of objects that takes the place of the fields beside it that its items also have. While it
   * is empty, those in `required` are, and a button moves them all into one item, over `first`.
   */
  replaces?: { label: Words; hint?: Words; first?: object; required?: string[] };
}

/** How the console speaks of a connector. Where words are missing, it shows the names in the code. */
export interface ConnectorWords {
  label?: Words;
  /** A sentence that says what it is for. */
  hint?: Words;
  /** What its accounts are, such as shops, and what `one` is called. With `areUnused`, the console offers none. */
  accounts?: {
    label?: Words;
    one?: Words;
    hint?: Words;
    list?: FieldWords['list'];
    areUnused?: true;
  };
  /** The label of each `stage` that its steps return. */
  stages?: Record<string, Words>;
  /** The label of each of its jobs' `counts`. */
  counts?: Record<string, Words>;
  /** The label of each kind of record. */
  kinds?: Record<string, Words>;
  /** The label of each `unit` of its limits, besides requests, and of each of its `sideBudgets`. */
  units?: Record<string, Words>;
  /** What a column can hold, by the kind of list and the field, for a heading that is not recognised. */
  listColumns?: Record<string, Record<string, Words>>;
  /** Its steps say what a whole read found, so the form offers the connection's `trackDeletions`. */
  tracksDeletions?: true;
  /** It announces `MeetingSynced`, so its pages name the rooms that check-in did not find. */
  feedsTimetable?: true;
  /**
   * Files of a completed job. `path` is that of one of its `routes`, with `:id` for the job's
   * and perhaps `:language` for the reader's.
   */
  downloads?: { name: string; label?: Words; ending: string; path: string }[];
  /**
   * What a completed job's page warns of. `path` is as above, and its route replies with a list of
   * `{ subject, messages }`, such as a document's name and the parts of it that were not read.
   */
  warnings?: { label: Words; hint?: Words; path: string };
  /**
   * It answers questions, so the pages of projects offer its connections. Its jobs' input has `project`,
   * `request` and `exhaustive`, and these are paths of its `routes`. `outline` gives the `Outline` of the
   * job `:id`, and `passage` the `CitedPassage` of its citation `:number`; both take `inLanguage`.
   */
  questions?: { outline: string; passage: string };
  /** Its messages by code, in ICU syntax with their parameters, such as "Faltam {count} notas". */
  portuguese?: Record<string, string>;
}

/** The words of fields, by the field's name. A field with no label gets none of the others. */
export interface WordTable {
  labels?: Record<string, Words | undefined>;
  /** A sentence under the field. The English one is its `description` too. */
  hints?: Record<string, Words>;
  /** The label of each choice, by its value. */
  options?: Record<string, Record<string, Words>>;
  more?: Record<string, FieldWords>;
}

const COMMON_LABELS: Record<string, Words> = {
  baseUrl: words('Base URL', 'URL base'),
  tokenUrl: words('Token URL', 'URL do token'),
  scope: words('Scope', 'Escopo'),
  token: words('Token', 'Token'),
  clientId: words('Client ID', 'Client ID'),
  clientSecret: words('Client secret', 'Client secret'),
  apiKey: words('API key', 'Chave de API'),
  timeZone: words('Time zone', 'Fuso horário'),
  pageSize: words('Page size', 'Tamanho da página'),
  from: words('From', 'De'),
  to: words('To', 'Até'),
};

/** In the JSON Schema the words are `x-label`, `x-hint` and so on. Those that it has already stay. */
function withWords(table: WordTable, name: string, field: z.ZodType): z.ZodType {
  const label = table.labels?.[name] ?? COMMON_LABELS[name];
  if (!label) return field;
  const hint = table.hints?.[name];
  // Each branch of a union names only its own choice.
  const choices = Object.entries(table.options?.[name] ?? {}).filter(
    ([value]) => !(field instanceof z.ZodLiteral) || field.values.has(value),
  );
  const options = choices.length > 0 ? Object.fromEntries(choices) : undefined;
  const all = Object.entries({ label, ...table.more?.[name], hint, options });
  const meta = all.flatMap(([key, value]) => (value ? [[`x-${key}`, value] as const] : []));
  const described = hint ? field.describe(hint.en) : field;
  return described.meta({ ...Object.fromEntries(meta), ...field.meta() });
}

/**
 * Returns a `z.strictObject` that gives each field its words from the table. A part of its second
 * argument replaces that part of the table, for an object in which a name means something else.
 */
export const labelledObject =
  (table: WordTable) =>
  <Shape extends Record<string, z.ZodType>>(
    shape: Shape,
    own?: WordTable,
  ): z.ZodObject<Shape, z.core.$strict> => {
    const all = { ...table, ...own };
    const fields = Object.entries(shape).map(([name, it]) => [name, withWords(all, name, it)]);
    return z.strictObject(Object.fromEntries(fields) as Shape);
  };
