import type { ImportResult } from '@catraca/api-client';
import { useQuery, type UseMutationResult, type UseQueryResult } from '@tanstack/react-query';
import { useId, useState } from 'react';
import { useAction } from '../api/queries.js';
import { headingsToShow, type Assignment, type Heading, type LayoutProps } from './layout.js';

interface Upload {
  dryRun?: 'true';
  /** The columns that the user assigned, as JSON. */
  columns?: string;
}

interface Options<Result> {
  /** All else that the preview depends on. */
  choices?: unknown;
  enabled?: boolean;
  /** The server refuses the file if more than `mostMissing` of what is stored is missing from it. */
  upload: (query: Upload, mostMissing?: number) => Promise<Result>;
  missingIn: (preview: Result) => number | undefined;
}

export interface FileImport<Result> {
  preview: UseQueryResult<Result>;
  run: UseMutationResult<Result, Error, void>;
  layout: Omit<LayoutProps, 'fields'>;
}

/** Previews a file, again whenever a column is assigned, and imports it as it was previewed. */
export function useImport<Result extends Pick<ImportResult, 'columns' | 'sheets'>>({
  choices,
  enabled,
  upload,
  missingIn,
}: Options<Result>): FileImport<Result> {
  const [assigned, setAssigned] = useState<Assignment>({});
  // The headings at the last assignment, which stay in place while the file is read again.
  const [shown, setShown] = useState<Heading[]>();
  const columns = shown && JSON.stringify(assigned);
  const preview = useQuery({
    queryKey: ['import', useId(), columns, choices],
    queryFn: () => upload({ columns, dryRun: 'true' }, Number.MAX_SAFE_INTEGER),
    enabled,
    staleTime: 'static',
    gcTime: 0,
  });
  const run = useAction(() => upload({ columns }, preview.data && missingIn(preview.data)));

  const headings = headingsToShow(preview, assigned, shown);
  const assign = (heading: string, field: string | null): void => {
    setShown(headings);
    setAssigned({ ...assigned, [heading]: field });
  };
  const { sheets } = preview.data ?? {};
  return { preview, run, layout: { sheets, headings, assign: run.isPending ? undefined : assign } };
}
