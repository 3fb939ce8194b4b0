import type { ConnectorReport } from '@catraca/api-client';
import { Group, Stack, UnstyledButton } from '@mantine/core';
import { TriangleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Dialog } from '../../ui/dialog.js';
import { naturally } from '../../ui/fields.js';
import { Facts } from '../../ui/layout.js';
import { useValueText } from '../value-text.js';
import { useLabel } from '../wording.js';
import { Cell, hasValue, type Column, type Row } from './cell.js';
import { LinkTo } from './links.js';
import classes from './reports.module.css';

interface Props {
  report: ConnectorReport;
  grid: NonNullable<ConnectorReport['grid']>;
  rows: Row[];
  /** The last line may then go on in the next page. */
  hasMore: boolean;
}

/** An office may have years of months, and works on the latest. */
const showLatest = (box: HTMLElement | null): void => box?.scrollTo({ left: box.scrollWidth });

function RowDialog(props: {
  title: string;
  row: Row;
  columns: Column[];
  close: () => void;
}): ReactNode {
  const { title, row, columns, close } = props;
  const labelOf = useLabel();
  const facts = columns
    .filter((column) => hasValue(row, column))
    .map((column): [string, ReactNode] => [labelOf(column), <Cell row={row} column={column} />]);
  return (
    <Dialog title={title} size="lg" onClose={close}>
      <Stack>
        <Facts facts={facts} />
        <Group gap="xs">
          {row.$links?.map((link, index) => (
            <LinkTo key={index} link={link} onAction={close} />
          ))}
        </Group>
      </Stack>
    </Dialog>
  );
}

/** Each row of the report is one cell, which opens the whole row and its links. */
export function ReportGrid({ report, grid, rows, hasMore }: Props): ReactNode {
  const labelOf = useLabel();
  const textOf = useValueText();
  const [opened, open] = useState<{ title: string; row: Row }>();
  const columnOf = (name: string): Column =>
    report.columns.find((it) => it.name === name) ?? { name, type: 'text' };
  const [down, across, cell] = [
    grid.down.map(columnOf),
    columnOf(grid.across),
    columnOf(grid.cell),
  ];
  const notices = report.columns.filter(({ type }) => type === 'notice');
  const placeOf = (row: Row): string => textOf(row[across.name], {});
  const headingOf = (place: string): string =>
    textOf(place, /^\d{4}-\d\d$/.test(place) ? { type: 'date' } : across);

  const headsOf = (row: Row): string[] => down.map((it) => textOf(row[it.name], it));
  const lines = new Map<string, Row[]>();
  for (const row of rows) {
    const key = JSON.stringify(headsOf(row));
    lines.set(key, [...(lines.get(key) ?? []), row]);
  }
  // A line that is cut short would show months as missing.
  const shown = [...lines].slice(0, hasMore && lines.size > 1 ? -1 : undefined);
  const places = [...new Set(rows.map(placeOf))].sort(naturally.compare);

  function button(row: Row, index: number): ReactNode {
    const title = [...headsOf(row), headingOf(placeOf(row))].filter(Boolean).join(' · ');
    return (
      <UnstyledButton key={index} title={title} onClick={() => open({ title, row })}>
        {hasValue(row, cell) ? <Cell row={row} column={cell} /> : '…'}
        {notices.some((it) => hasValue(row, it)) && <TriangleAlert size={14} aria-hidden />}
      </UnstyledButton>
    );
  }
  return (
    <div
      ref={/^\d{4}-/.test(places.at(-1) ?? '') ? showLatest : undefined}
      className={classes.grid}
      role="group"
      aria-label={labelOf(report)}
      tabIndex={0}
    >
      <table>
        <thead>
          <tr>
            {[...down.map(labelOf), ...places.map(headingOf)].map((heading, index) => (
              <th key={index} scope="col">
                {heading || '—'}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map(([key, line]) => (
            <tr key={key}>
              {headsOf(line[0] ?? {}).map((head, index) => (
                <th key={index} scope="row">
                  {head || '—'}
                </th>
              ))}
              {places.map((place) => (
                <td key={place}>{line.filter((row) => placeOf(row) === place).map(button)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {opened && <RowDialog {...opened} columns={report.columns} close={() => open(undefined)} />}
    </div>
  );
}
