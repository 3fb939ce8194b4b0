import type { z } from 'zod';

/** A text for people, in English and, if there is one, in Brazilian Portuguese. */
export interface Words {
  en: string;
  pt?: string;
}

export const words = (en: string, pt?: string): Words => ({ en, pt });

export interface FieldWords {
  /** A sentence under the field. */
  hint?: Words;
  /** The label of each choice, by its value. */
  options?: Record<string, Words>;
  /** One of the connector's `lists`, with which a spreadsheet can fill the field. */
  list?: string;
  /** The field names a project, so the console offers to upload documents to it. */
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
  /** What its accounts are, such as shops. */
  accounts?: { label?: Words } & Pick<FieldWords, 'hint' | 'list'>;
  /** The label of each `stage` that its steps return. */
  stages?: Record<string, Words>;
  /** The label of each of its jobs' `counts`. */
  counts?: Record<string, Words>;
  /** The label of each `unit` of its limits, besides requests. */
  units?: Record<string, Words>;
  /** What a column can hold, by the kind of list and the field, for a heading that is not recognised. */
  listColumns?: Record<string, Record<string, Words>>;
  /** Its steps say what a whole read found, so the form offers the connection's `trackDeletions`. */
  tracksDeletions?: true;
  /** Files of a completed job. `path` is that of one of its `routes`, with `:id` for the job's. */
  downloads?: { name: string; label?: Words; ending: string; path: string }[];
  /**
   * What a completed job's page warns of. `path` is as above, and its route replies with a list of
   * `{ subject, messages }`, such as a document's name and the parts of it that were not read.
   */
  warnings?: { label: Words; hint?: Words; path: string };
  /** Its messages by code, in ICU syntax with their parameters, such as "Faltam {count} notas". */
  portuguese?: Record<string, string>;
}

/**
 * Gives a field its words. In the JSON Schema they are `x-label`, `x-hint` and so on,
 * and the English hint is its `description` too.
 */
export function labelled<Schema extends z.ZodType>(
  schema: Schema,
  label: Words,
  more: FieldWords = {},
): Schema {
  const meta = Object.entries({ label, ...more }).map(([name, value]) => [`x-${name}`, value]);
  const described = more.hint ? schema.describe(more.hint.en) : schema;
  return described.meta(Object.fromEntries(meta) as z.GlobalMeta);
}
