import { Button } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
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
