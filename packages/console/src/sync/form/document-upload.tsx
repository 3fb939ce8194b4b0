import type { Reply } from '@catraca/api-client';
import { Stack, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { api } from '../../api/client.js';
import { ErrorNote } from '../../ui/states.js';
import { WarningNote } from '../jobs/warnings.js';
import { FilePicker } from './file-picker.js';

const ROUTE = '/projects/{project}/documents/{name}';

/** Adds to a project's documents. The first one creates the project. */
export function DocumentUpload({ project = '' }: { project?: string }): ReactNode {
  const t = useTranslations('sync');
  const [uploaded, setUploaded] = useState<Reply<typeof ROUTE, 'put'>[]>([]);
  const upload = useMutation({
    mutationFn: async (files: File[]) => {
      setUploaded([]);
      for (const file of files) {
        const document = await api.put(ROUTE, { path: { project, name: file.name }, body: file });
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
      {uploaded.some(({ warnings }) => warnings.length > 0) && (
        <Text size="sm">{t('partlyRead')}</Text>
      )}
      {uploaded.map(({ name, warnings }) => (
        <WarningNote key={name} subject={name} messages={warnings} />
      ))}
      <ErrorNote error={upload.error} />
    </Stack>
  );
}
