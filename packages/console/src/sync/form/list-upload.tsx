import { Alert, List } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { api } from '../../api/client.js';
import { ErrorNote } from '../../ui/states.js';
import { FilePicker } from './file-picker.js';

const ROWS_NAMED = 20;

interface Sheet<Item> {
  items: Item[];
  rejected: { row: number; reason: string }[];
}

/** Has the server read a spreadsheet, and names the rows that it left out. Nothing is stored. */
export function ListUpload<Item>(props: {
  kind: 'invoice-keys' | 'companies';
  onRead: (items: Item[]) => void;
}): ReactNode {
  const t = useTranslations('sync');
  const read = useMutation({
    mutationFn: (body: File) =>
      api<Sheet<Item>>('POST', `/connectors/lists/${props.kind}`, { body }),
    onSuccess: ({ items }) => props.onRead(items),
  });
  const rejected = read.data?.rejected ?? [];
  return (
    <>
      <FilePicker
        label={t('fromSheet')}
        loading={read.isPending}
        onPick={([file]) => read.mutate(file)}
      />
      <ErrorNote error={read.error} />
      {rejected.length > 0 && (
        <Alert color="yellow" title={t('rowsLeftOut', { count: rejected.length })}>
          <List size="sm">
            {rejected.slice(0, ROWS_NAMED).map((it) => (
              <List.Item key={it.row}>{t('row', it)}</List.Item>
            ))}
          </List>
        </Alert>
      )}
    </>
  );
}
