import { Alert, Code, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { DataTable } from '../ui/data-table.js';

interface Props {
  claims: Record<string, unknown>;
  missingClaims: string[];
}

function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(textOf).join('\n');
  return typeof value === 'string' ? value : JSON.stringify(value, null, 1);
}

export function ClaimsTable({ claims, missingClaims }: Props): ReactNode {
  const t = useTranslations('signOn');
  return (
    <Stack>
      {missingClaims.length > 0 && (
        <Alert color="yellow">{t('notSent', { claims: missingClaims.join(', ') })}</Alert>
      )}
      <DataTable
        rows={Object.keys(claims)
          .sort()
          .map((id) => ({ id }))}
        columns={[
          {
            title: t('claim'),
            cell: ({ id }) => (
              <Code style={{ overflowWrap: id.length > 24 ? 'anywhere' : 'normal' }}>{id}</Code>
            ),
          },
          {
            title: t('value'),
            cell: ({ id }) => (
              <span style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
                {textOf(claims[id])}
              </span>
            ),
          },
        ]}
      />
    </Stack>
  );
}
