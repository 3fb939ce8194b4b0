import { Stack, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { api } from '../../api/client.js';
import { ErrorNote } from '../../ui/states.js';
import { FilePicker } from '../form/file-picker.js';
import { UnreadNote, type ReadDocument } from './unread-parts.js';

/** Adds to the documents that a `bedrock` job reads. The first one creates the project. */
export function DocumentUpload({ project }: { project: string | undefined }): ReactNode {
  const t = useTranslations('sync');
  const introduction = useTranslations('documents')('partlyRead');
  const [uploaded, setUploaded] = useState<ReadDocument[]>([]);
  const upload = useMutation({
    mutationFn: async (files: File[]) => {
      setUploaded([]);
      for (const file of files) {
        const names = [project ?? '', 'documents', file.name].map(encodeURIComponent);
        const document = await api<ReadDocument>('PUT', `/projects/${names.join('/')}`, {
          body: file,
        });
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
      {uploaded.map((document) => (
        <UnreadNote key={document.name} {...document} introduction={introduction} />
      ))}
      <ErrorNote error={upload.error} />
    </Stack>
  );
}
