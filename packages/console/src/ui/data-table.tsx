import type { UseInfiniteQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import classes from './data-table.module.css';
import { Loaded, More } from './states.js';

export interface Column<Row> {
  title: string;
  cell: (row: Row) => ReactNode;
  /** Buttons, which need no heading on show. */
  isActions?: boolean;
  isNumeric?: boolean;
}

interface Props<Row> {
  rows: Row[];
  columns: Column<Row>[];
}

/** On a phone each row becomes a block, headed by its first cell, so nothing scrolls sideways. */
export function DataTable<Row extends object>({ rows, columns }: Props<Row>): ReactNode {
  return (
    <table className={classes.table}>
      <thead>
        <tr>
          {columns.map(({ title, isActions, isNumeric }, index) => (
            <th
              key={index}
              scope="col"
              data-numeric={isNumeric || undefined}
              data-actions={isActions}
            >
              <span>{title}</span>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, place) => (
          <tr key={'id' in row ? String(row.id) : place}>
            {columns.map(({ title, cell, isActions, isNumeric }, index) => (
              <td
                key={index}
                data-numeric={isNumeric || undefined}
                data-title={title}
                data-actions={isActions}
              >
                {cell(row)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A list of `usePagedList`, with its loading, error and empty states. */
export function PagedTable<Row extends { id: string }>(props: {
  query: UseInfiniteQueryResult<Row[]>;
  empty: ReactNode;
  columns: Column<Row>[];
}): ReactNode {
  const { query, empty, columns } = props;
  return (
    <Loaded query={query}>
      {(rows) => (
        <>
          {rows.length === 0 ? empty : <DataTable rows={rows} columns={columns} />}
          <More query={query} />
        </>
      )}
    </Loaded>
  );
}
