import { ApiError, type ImportResult } from '@catraca/api-client';
import type { Heading } from './layout.js';

/** The field of each heading. Null for a column that is ignored. */
export type Assignment = Record<string, string | null>;

interface Reading {
  data?: Pick<ImportResult, 'columns'>;
  error: Error | null;
}

/** A file that is refused for its columns still has its headings named. */
function headingsIn({ data, error }: Reading): Heading[] {
  if (data) {
    const { fields, ignored } = data.columns;
    return [...fields, ...ignored.map((heading) => ({ heading, field: null }))];
  }
  const isAboutFile = error instanceof ApiError && error.reason !== 'invalid_request';
  return isAboutFile ? error.errors.map(({ field }) => ({ heading: field })) : [];
}

/** Those already `shown` keep their places, so that none moves or goes while the file is read again. */
export function headingsToShow(
  reading: Reading,
  assigned: Assignment = {},
  shown: Heading[] = [],
): Heading[] {
  const latest = headingsIn(reading);
  const fields = new Map(latest.map(({ heading, field }) => [heading, field]));
  return [...new Set([...shown, ...latest].map((it) => it.heading))].map((heading) => ({
    heading,
    field: Object.hasOwn(assigned, heading) ? assigned[heading] : fields.get(heading),
  }));
}
