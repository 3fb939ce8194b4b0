import { z } from '@catraca/connector-kit';
import { placeOf, quoteChecker, type Citation, type Excerpt } from './excerpts.js';

const KINDS = ['fact', 'date', 'amount', 'deadline'] as const;
export const NO_THEME = 'Other';

export type Finding = Omit<z.infer<typeof findingSchema>, 'quote'> & { citation: Citation };

/** The data of a `summary` record. `uncited` marks a reply that ignored the format, kept whole. */
export interface Summary {
  stage: 'map' | 'reduce' | 'summarise';
  uncited?: boolean;
  document?: string;
  place?: string;
  findings?: Finding[];
  /** `notes` are indexes into the notes that were merged. */
  themes?: { theme: string; text: string; notes: number[] }[];
  text?: string;
}

export interface CitedAnswer {
  answer: string;
  citations: Citation[];
  uncited: boolean;
}

const prose = z.string().trim().min(1);
const theme = prose.max(200).catch(NO_THEME);
const quote = z.string().catch('');
const ordinal = z.coerce.number().catch(0);

const findingSchema = z.object({
  theme,
  kind: z.string().toLowerCase().pipe(z.enum(KINDS)).catch('fact'),
  value: z.union([prose, z.number().transform(String), z.null()]).catch(null),
  date: z.iso.date().optional().catch(undefined),
  text: prose,
  quote,
});
const findingsSchema = z.object({ findings: z.array(findingSchema) });
const themesSchema = z.object({
  themes: z.array(z.object({ theme, text: prose, notes: z.array(ordinal).catch([]) })).min(1),
});
const answerSchema = z.object({
  answer: prose,
  citations: z.array(z.object({ excerpt: ordinal, quote })).catch([]),
});

/** Models often put a code fence or a few words around their JSON. */
function parse<Shape>(reply: string, schema: z.ZodType<Shape>): Shape | undefined {
  try {
    return schema.parse(JSON.parse(reply.slice(reply.indexOf('{'), reply.lastIndexOf('}') + 1)));
  } catch {
    return undefined;
  }
}

export function readFindings(reply: string, excerpt: Excerpt): Summary {
  const parsed = parse(reply, findingsSchema);
  const check = quoteChecker(excerpt);
  const whole = { theme: NO_THEME, kind: 'fact' as const, value: null, text: reply, quote: '' };
  return {
    stage: 'map',
    uncited: !parsed,
    document: excerpt.source.name,
    place: placeOf(excerpt),
    findings: (parsed?.findings ?? [whole]).map(({ quote, ...finding }) => ({
      ...finding,
      citation: check(quote),
    })),
  };
}

export function readThemes(reply: string, noteCount: number): Summary {
  const parsed = parse(reply, themesSchema);
  const themes = (parsed?.themes ?? [{ theme: NO_THEME, text: reply, notes: [] }]).map((it) => ({
    ...it,
    notes: it.notes.filter((n) => Number.isInteger(n) && n > 0 && n <= noteCount).map((n) => n - 1),
  }));
  return { stage: 'reduce', uncited: !parsed, themes };
}

export function readAnswer(reply: string, excerpts: Excerpt[]): CitedAnswer {
  const parsed = parse(reply, answerSchema);
  const checkers = excerpts.map(quoteChecker);
  const citations = (parsed?.citations ?? []).flatMap(({ excerpt, quote }) => {
    const checked = checkers.map((check) => check(quote));
    const named = checked[excerpt - 1];
    return (named?.verified ? named : checked.find(({ verified }) => verified)) ?? named ?? [];
  });
  return { answer: parsed?.answer ?? reply, citations, uncited: citations.length === 0 };
}
