import type { AnyInput, Input, Path } from '@catraca/api-client';
import { Button } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../api/client.js';
import { ErrorNote } from './states.js';

const KEEP_URL_MS = 60_000;

type Format = 'csv' | 'xlsx';

/** `ExportButtons`'s own signature checks each route's types. */
const send = api.send as (method: 'get', route: string, input: AnyInput) => Promise<Response>;

export function saveFile(content: Blob, name: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}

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
export function ExportButtons<P extends Path>(
  props: { name: string; route: P } & Input<P>,
): ReactNode {
  const { path, query }: AnyInput = props;
  const saving = useMutation({
    // A plain link would need the token in its URL.
    async mutationFn(format: Format) {
      const reply = await send('get', props.route, { path, query: { ...query, format } });
      saveFile(await reply.blob(), `${props.name}.${format}`);
    },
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
