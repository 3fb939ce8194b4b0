import { Button, Stack } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { DataTable } from '../ui/data-table.js';
import { Figures } from '../ui/section.js';
import { useReasonText } from './reason-text.js';

const ROWS_AT_A_TIME = 100;

export interface ImportResult {
  created: number;
  updated: number;
  unchanged: number;
  deactivated?: number;
  rejected: { row: number; reason: string }[];
}

export function Outcome({ result }: { result: ImportResult }): ReactNode {
  const t = useTranslations('imports');
  const common = useTranslations('common');
  const format = useFormatter();
  const translated = useReasonText();
  const [limit, setLimit] = useState(ROWS_AT_A_TIME);
  const counts = { ...result, rejected: result.rejected.length };
  const figures = (['created', 'updated', 'unchanged', 'deactivated', 'rejected'] as const).flatMap(
    (name): [string, string][] => {
      const count = counts[name];
      return count === undefined ? [] : [[t(name), format.number(count)]];
    },
  );
  return (
    <Stack gap="sm">
      <Figures figures={figures} />
      {counts.rejected > 0 && (
        <DataTable
          rows={result.rejected.slice(0, limit).map((it, index) => ({ ...it, id: String(index) }))}
          columns={[
            { title: t('rejectedRow'), cell: ({ row }) => t('row', { row: String(row) }) },
            { title: t('why'), cell: ({ reason }) => translated(reason) },
          ]}
        />
      )}
      {counts.rejected > limit && (
        <Button variant="default" mx="auto" onClick={() => setLimit(limit + ROWS_AT_A_TIME)}>
          {common('more')}
        </Button>
      )}
    </Stack>
  );
}
