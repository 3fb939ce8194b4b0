import { Button } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { saveFile } from '../api/download.js';
import { ErrorNote } from './states.js';

type Format = 'csv' | 'xlsx';

export function DownloadButton(props: {
  name: string;
  request: () => Promise<Response>;
  children: string;
}): ReactNode {
  const saving = useMutation({
    mutationFn: async () => saveFile(await (await props.request()).blob(), props.name),
  });
  return (
    <>
      <Button
        variant="default"
        leftSection={<Download size={16} />}
        loading={saving.isPending}
        onClick={() => saving.mutate()}
      >
        {props.children}
      </Button>
      <ErrorNote error={saving.error} />
    </>
  );
}

/** Saves a table. Excel comes first: a double click on a CSV file loses its zeros and columns. */
export function ExportButtons(props: {
  name: string;
  /** A plain link would need the token in its URL. */
  request: (format: Format) => Promise<Response>;
}): ReactNode {
  const { name, request } = props;
  const saving = useMutation({
    mutationFn: async (format: Format) =>
      saveFile(await (await request(format)).blob(), `${name}.${format}`),
  });
  const saves = (format: Format): { loading: boolean; onClick: () => void } => ({
    loading: saving.isPending && saving.variables === format,
    onClick: () => saving.mutate(format),
  });
  return (
    <>
      <Button.Group>
        <Button variant="default" leftSection={<Download size={16} />} {...saves('xlsx')}>
          Excel
        </Button>
        <Button variant="default" px="xs" fw="normal" {...saves('csv')}>
          CSV
        </Button>
      </Button.Group>
      <ErrorNote error={saving.error} />
    </>
  );
}
