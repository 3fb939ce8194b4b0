import { ApiError, type ImportResult } from '@catraca/api-client';
import { Card, NativeSelect, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Hint, Section } from '../ui/layout.js';
import classes from './layout.module.css';

function Sheets({ read, reasons }: ImportResult['sheets']): ReactNode {
  const t = useTranslations('imports');
  if (read.length === 0) return null;
  const skipped = reasons.map(({ sheet, reason }) => t('skippedSheet', { sheet, reason }));
  return (
    <div>
      <Text size="sm">{t('sheetsRead', { sheets: read.join(', ') })}</Text>
      {skipped.length > 0 && (
        <Text size="sm">{t('sheetsSkipped', { sheets: skipped.join(', ') })}</Text>
      )}
    </div>
  );
}

export interface Heading {
  heading: string;
  /** Null if the column is ignored, and absent until the file has been read. */
  field?: string | null;
}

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

export interface LayoutProps {
  /** What a column can hold. */
  fields: { value: string; label: string }[];
  sheets?: ImportResult['sheets'];
  headings: Heading[];
  /** Without it, nothing can be changed. */
  assign?: (heading: string, field: string | null) => void;
}

/** The sheets and columns that were used and ignored. */
export function Layout({ fields, sheets, headings, assign }: LayoutProps): ReactNode {
  const t = useTranslations('imports');
  if (headings.length === 0) return null;
  const options = [{ value: 'ignored', label: t('ignored') }, ...fields];
  return (
    <Section title={t('columns')}>
      <Card>
        <Stack gap="sm">
          {sheets && <Sheets {...sheets} />}
          {assign && <Hint>{t('columnsHint')}</Hint>}
          <div className={classes.headings}>
            {headings.map(({ heading, field }) => (
              <NativeSelect
                key={heading}
                label={heading}
                data={
                  field === undefined ? [{ value: '', label: t('byHeading') }, ...options] : options
                }
                value={field === null ? 'ignored' : (field ?? '')}
                disabled={!assign}
                onChange={({ target: { value } }) =>
                  assign?.(heading, value === 'ignored' ? null : value)
                }
              />
            ))}
          </div>
        </Stack>
      </Card>
    </Section>
  );
}
