import { Alert, List } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { api, withQuery } from '../../api/client.js';
import { headingsToShow } from '../../imports/headings.js';
import type { Assignment, ImportResult, Place } from '../../imports/import-result.js';
import { Layout, type Heading } from '../../imports/layout.js';
import { useReasonText } from '../../imports/reason-text.js';
import { ErrorNote } from '../../ui/states.js';
import { FilePicker } from './file-picker.js';

const ROWS_NAMED = 20;
const FIELDS = {
  'invoice-keys': ['invoiceKey'],
  companies: ['CnpjCpf', 'CPF', 'treatedName', 'name', 'otherName'],
} as const;

interface Reply<Item> extends Pick<
  ImportResult,
  'rejected' | 'columns' | 'sheets' | 'skippedRows'
> {
  items: Item[];
}

interface Upload {
  file: File;
  assigned?: Assignment;
  shown?: Heading[];
}

function Rows(props: { title: string; color: string; rows: [Place, string][] }): ReactNode {
  const t = useTranslations('imports');
  if (props.rows.length === 0) return null;
  return (
    <Alert color={props.color} title={props.title}>
      <List size="sm">
        {props.rows.slice(0, ROWS_NAMED).map(([{ sheet, row }, text]) => (
          <List.Item key={`${sheet} ${row}`}>
            {sheet ? t('sheetRow', { sheet, row: String(row) }) : t('row', { row: String(row) })}
            {`: ${text}`}
          </List.Item>
        ))}
      </List>
    </Alert>
  );
}

/** Has the server read a spreadsheet, and names what it left out. Nothing is stored. */
export function ListUpload<Item>(props: {
  kind: keyof typeof FIELDS;
  onRead: (items: Item[]) => void;
}): ReactNode {
  const t = useTranslations();
  const translated = useReasonText();
  const read = useMutation({
    mutationFn: ({ file, assigned }: Upload) => {
      const columns = assigned && JSON.stringify(assigned);
      const path = withQuery(`/connectors/lists/${props.kind}`, { columns });
      return api<Reply<Item>>('POST', path, { body: file });
    },
  });
  // Given here, the callback is called only for the latest upload.
  const send = (upload: Upload): void =>
    read.mutate(upload, { onSuccess: ({ items }) => props.onRead(items) });
  const { variables: last, data: { rejected = [], skippedRows = [], sheets } = {} } = read;
  const headings = headingsToShow(read, last?.assigned, last?.shown);
  return (
    <>
      <FilePicker
        label={t('sync.fromSheet')}
        loading={read.isPending}
        onPick={([file]) => send({ file })}
      />
      <ErrorNote error={read.error} />
      <Rows
        color="yellow"
        title={t('sync.rowsLeftOut', { count: rejected.length })}
        rows={rejected.map((it) => [it, translated(it.reason)])}
      />
      <Rows
        color="gray"
        title={t('imports.skippedRows')}
        rows={skippedRows.map((it) => [it, it.text])}
      />
      {last && (
        <Layout
          fields={FIELDS[props.kind].map((value) => ({ value, label: t(`lists.${value}`) }))}
          sheets={sheets}
          headings={headings}
          assign={(heading, field) =>
            send({ ...last, assigned: { ...last.assigned, [heading]: field }, shown: headings })
          }
        />
      )}
    </>
  );
}
