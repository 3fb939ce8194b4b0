import { Button } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { withQuery } from '../api/client.js';
import { download } from '../api/download.js';
import { ErrorNote } from './states.js';

export function DownloadButton(props: { path: string; name: string; children: string }): ReactNode {
  const saving = useMutation({ mutationFn: () => download(props.path, props.name) });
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
export function ExportButtons(props: { path: string; name: string }): ReactNode {
  const { path, name } = props;
  const saving = useMutation({
    mutationFn: (format: string) => download(withQuery(path, { format }), `${name}.${format}`),
  });
  const saves = (format: string): { loading: boolean; onClick: () => void } => ({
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
