import type { Input, List as ReadList } from '@catraca/api-client';
import { Alert, List } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { api } from '../../api/client.js';
import { useServerText } from '../../i18n/server-text.js';
import { headingsToShow, type Assignment } from '../../imports/headings.js';
import { Layout, type Heading } from '../../imports/layout.js';
import { ErrorNote } from '../../ui/states.js';
import { useConnectors } from '../queries.js';
import { entryOf, useLabel } from '../wording.js';
import { FilePicker } from './file-picker.js';

const ROUTE = '/connectors/lists/{kind}';
const ROWS_NAMED = 20;

type Place = Pick<ReadList['rejected'][number], 'sheet' | 'row'>;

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
export function ListUpload(props: { kind: string; onRead: (items: unknown) => void }): ReactNode {
  const t = useTranslations();
  const labelOf = useLabel();
  const columns = useConnectors()
    .data?.map(({ listColumns }) => entryOf(listColumns, props.kind))
    .find(Boolean);
  const columnLabel = (name: string): string => labelOf({ name, label: entryOf(columns, name) });
  const say = useServerText(columnLabel);
  const read = useMutation({
    mutationFn: ({ file, assigned }: Upload) =>
      api.post(ROUTE, {
        // The generated client knows only the built-in connectors' kinds.
        path: { kind: props.kind } as Input<typeof ROUTE, 'post'>['path'],
        query: { columns: assigned && JSON.stringify(assigned) },
        body: file,
      }),
  });
  // The latest `onRead`, so that what was typed during the upload is kept.
  const deliver = useEffectEvent(props.onRead);
  useEffect(() => read.data && deliver(read.data.items), [read.data]);
  const { variables: last, data: { rejected = [], skippedRows = [], sheets } = {} } = read;
  const headings = headingsToShow(read, last?.assigned, last?.shown);
  return (
    <>
      <FilePicker
        label={t('sync.fromSheet')}
        loading={read.isPending}
        onPick={([file]) => read.mutate({ file })}
      />
      <ErrorNote error={read.error} />
      <Rows
        color="yellow"
        title={t('sync.rowsLeftOut', { count: rejected.length })}
        rows={rejected.map((it) => [it, say(it.reason, it)])}
      />
      <Rows
        color="gray"
        title={t('imports.skippedRows')}
        rows={skippedRows.map((it) => [it, it.text])}
      />
      {last && (
        <Layout
          fields={Object.keys(columns ?? {}).map((value) => ({ value, label: columnLabel(value) }))}
          sheets={sheets}
          headings={headings}
          assign={(heading, field) =>
            read.mutate({
              ...last,
              assigned: { ...last.assigned, [heading]: field },
              shown: headings,
            })
          }
        />
      )}
    </>
  );
}
