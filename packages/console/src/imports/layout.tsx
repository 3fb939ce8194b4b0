import type { ImportResult } from '@catraca/api-client';
import { Card, NativeSelect, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Hint, Section } from '../ui/section.js';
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

interface Props {
  /** What a column can hold. */
  fields: { value: string; label: string }[];
  sheets?: ImportResult['sheets'];
  headings: Heading[];
  /** Without it, nothing can be changed. */
  assign?: (heading: string, field: string | null) => void;
}

/** The sheets and columns that were used and ignored. */
export function Layout({ fields, sheets, headings, assign }: Props): ReactNode {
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
