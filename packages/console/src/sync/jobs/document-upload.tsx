import { Alert, Stack, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { api } from '../../api/client.js';
import { ErrorNote } from '../../ui/states.js';
import { FilePicker } from '../form/file-picker.js';

interface Uploaded {
  name: string;
  unreadable: string | null;
}

/** Adds to the documents that a `bedrock` job reads. The first one creates the project. */
export function DocumentUpload({ project }: { project: string | undefined }): ReactNode {
  const t = useTranslations('sync');
  const [uploaded, setUploaded] = useState<Uploaded[]>([]);
  const upload = useMutation({
    mutationFn: async (files: File[]) => {
      setUploaded([]);
      for (const file of files) {
        const names = [project ?? '', 'documents', file.name].map(encodeURIComponent);
        const document = await api<Uploaded>('PUT', `/projects/${names.join('/')}`, { body: file });
        setUploaded((earlier) => [...earlier, document]);
      }
    },
  });
  return (
    <Stack gap="xs">
      <FilePicker
        multiple
        label={t('addDocuments')}
        disabled={!project}
        loading={upload.isPending}
        onPick={upload.mutate}
      />
      <Text size="sm" c="dimmed" role="status">
        {uploaded.length > 0 && t('documentsAdded', { count: uploaded.length })}
      </Text>
      {uploaded.map(
        ({ name, unreadable }) =>
          unreadable && (
            <Alert key={name} color="yellow" title={name}>
              {unreadable}
            </Alert>
          ),
      )}
      <ErrorNote error={upload.error} />
    </Stack>
  );
}
