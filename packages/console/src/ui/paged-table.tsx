import type { UseInfiniteQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { DataTable, type Column } from './data-table.js';
import { Loaded, More } from './states.js';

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
