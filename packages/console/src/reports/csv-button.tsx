import type { ReactNode } from 'react';
import { withQuery } from '../api/client.js';
import { DownloadButton } from '../ui/download-button.js';
import type { Range } from './scope.js';

export function CsvButton(props: { path: string; name: string; range: Range }): ReactNode {
  const { path, name, range } = props;
  return (
    <DownloadButton
      path={withQuery(path, { format: 'csv' })}
      name={`${name}-${range.from}-${range.to}.csv`}
    >
      CSV
    </DownloadButton>
  );
}
