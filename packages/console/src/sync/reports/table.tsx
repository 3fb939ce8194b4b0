import type { ConnectorReport } from '@catraca/api-client';
import { Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { DataTable, type Column as TableColumn } from '../../ui/data-table.js';
import classes from '../sync.module.css';
import { useLabel } from '../wording.js';
import { Cell, hasValue, type Column, type Row } from './cell.js';
import { LinkTo } from './links.js';

function LinkedCell({ row, column }: { row: Row; column: Column }): ReactNode {
  const link = row.$links?.find((it) => it.column === column.name);
  const cell = <Cell row={row} column={column} />;
  return link && hasValue(row, column) ? <LinkTo link={link}>{cell}</LinkTo> : cell;
}

const buttonsOf = ({ $links = [] }: Row): NonNullable<Row['$links']> =>
  $links.filter(({ column }) => !column);

export function ReportTable({ report, rows }: { report: ConnectorReport; rows: Row[] }): ReactNode {
  const t = useTranslations('common');
  const labelOf = useLabel();
  const shown = report.columns.filter(
    (column) => column.type !== 'notice' || rows.some((row) => hasValue(row, column)),
  );
  const columns = shown.map((column): TableColumn<{ row: Row }> => ({
    title: labelOf(column),
    isNumeric: column.type === 'number',
    cell: ({ row }) => <LinkedCell row={row} column={column} />,
  }));
  if (rows.some((row) => buttonsOf(row).length > 0)) {
    columns.push({
      title: t('actions'),
      isActions: true,
      cell: ({ row }) => (
        <Group gap="xs" justify="flex-end">
          {buttonsOf(row).map((link, index) => (
            <LinkTo key={index} link={link} />
          ))}
        </Group>
      ),
    });
  }
  return (
    <div className={classes.wide} role="group" aria-label={labelOf(report)} tabIndex={0}>
      <DataTable rows={rows.map((row) => ({ row }))} columns={columns} />
    </div>
  );
}
