import { Button, Stack, Title } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { DataTable, type Column } from '../ui/data-table.js';
import { Hint } from '../ui/section.js';

const FIRST_ROWS = 10;
const MORE_ROWS = 100;

interface Props<Row> {
  title: string;
  hint?: string;
  rows: Row[];
  columns: Column<Row>[];
}

/** One of an import's lists, short at first so that the next is in sight. Nothing if it is empty. */
export function RowList<Row extends object>(props: Props<Row>): ReactNode {
  const { title, hint, rows, columns } = props;
  const t = useTranslations('imports');
  const [limit, setLimit] = useState(FIRST_ROWS);
  if (rows.length === 0) return null;
  return (
    <Stack component="section" aria-label={title} gap="xs" mt="sm">
      <Title order={3}>{title}</Title>
      <Hint>{hint}</Hint>
      <DataTable
        rows={rows.slice(0, limit).map((row, index) => ({ ...row, id: String(index) }))}
        columns={columns}
      />
      {rows.length > limit && (
        <Button variant="default" mx="auto" onClick={() => setLimit(limit + MORE_ROWS)}>
          {t('more', { count: rows.length - limit })}
        </Button>
      )}
    </Stack>
  );
}
