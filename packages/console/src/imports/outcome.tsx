import type { ImportResult } from '@catraca/api-client';
import { Button, Stack, Title } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { useFieldLabel, useServerText } from '../i18n/server-text.js';
import { DataTable, type Column } from '../ui/data-table.js';
import { Figures, Hint } from '../ui/layout.js';

export type Kind = 'students' | 'rooms';
type Change = ImportResult['changes'][number];
type RowNote = ImportResult['rejected'][number];

/** The server names no more than this for each action. */
const MOST_NAMED = 1000;

/** The server counts a student whose own row deactivates them as updated. The page counts them as deactivated. */
function countsOf(result: ImportResult): Record<Change['action'], number | undefined> {
  const byRow = result.changes.filter((it) => it.action === 'deactivated' && it.fields).length;
  const isKnown = byRow > 0 && byRow < MOST_NAMED;
  return {
    created: result.created,
    updated: result.updated - (isKnown ? byRow : 0),
    deactivated: isKnown ? (result.deactivated ?? 0) + byRow : result.deactivated,
  };
}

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
      <DataTable rows={rows.slice(0, limit)} columns={columns} />
      {rows.length > limit && (
        <Button variant="default" mx="auto" onClick={() => setLimit(limit + MORE_ROWS)}>
          {t('more', { count: rows.length - limit })}
        </Button>
      )}
    </Stack>
  );
}

export function Outcome({ kind, result }: { kind: Kind; result: ImportResult }): ReactNode {
  const t = useTranslations('imports');
  const format = useFormatter();
  const say = useServerText();
  const labelOf = useFieldLabel();

  const counts = { ...result, ...countsOf(result), rejected: result.rejected.length };
  const figures = (['created', 'updated', 'unchanged', 'deactivated', 'rejected'] as const).flatMap(
    (name): [string, string][] => {
      const count = counts[name];
      return count === undefined ? [] : [[t(name), format.number(count)]];
    },
  );
  const place = {
    title: t('where'),
    cell: ({ sheet, row }: Pick<RowNote, 'sheet' | 'row'>) =>
      sheet ? t('sheetRow', { sheet, row: String(row) }) : t('row', { row: String(row) }),
  };
  const why = { title: t('why'), cell: (it: RowNote) => say(it.reason, it) };
  const name = {
    title: labelOf(kind === 'students' ? 'name' : 'code'),
    cell: (it: { name: string }) => it.name,
  };
  const matricula = { title: labelOf('matricula'), cell: (it: { key: string }) => it.key };
  const who = kind === 'students' ? [name, matricula] : [name];
  const what = { title: t('what'), cell: (it: Change) => it.fields?.map(labelOf).join(', ') };

  const changes = (['deactivated', 'updated', 'created'] as const).map((action) => {
    const rows = result.changes.filter((it) => it.action === action);
    return (
      <RowList
        key={action}
        title={t(action)}
        hint={rows.length === MOST_NAMED ? t('firstOnly', { count: MOST_NAMED }) : undefined}
        rows={rows}
        columns={action === 'updated' ? [...who, what] : who}
      />
    );
  });
  return (
    <Stack gap="sm">
      <Figures figures={figures} />
      <Hint>
        {result.notStudents ? t('notStudents', { count: result.notStudents }) : undefined}
      </Hint>
      <RowList title={t('rejectedRows')} rows={result.rejected} columns={[place, why]} />
      <RowList
        title={t('overruled')}
        hint={t('overruledHint')}
        rows={result.overruled}
        columns={[place, why]}
      />
      {changes}
      <RowList
        title={t('spared')}
        hint={t('sparedHint')}
        rows={result.spared ?? []}
        columns={who}
      />
      <RowList
        title={t('skippedRows')}
        rows={result.skippedRows}
        columns={[place, { title: t('text'), cell: (it) => it.text }]}
      />
    </Stack>
  );
}
