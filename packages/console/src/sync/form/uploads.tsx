import type { Input, List as ReadList } from '@catraca/api-client';
import { Alert } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { useParams } from 'react-router';
import { useTranslations } from 'use-intl';
import { api } from '../../api/client.js';
import { useServerText } from '../../i18n/server-text.js';
import { headingsToShow, Layout, type Assignment, type Heading } from '../../imports/layout.js';
import { Uploader } from '../../projects/documents/uploader.js';
import { FilePicker } from '../../ui/fields.js';
import { ErrorNote, ListAlert } from '../../ui/states.js';
import { useConnectors } from '../queries.js';
import { entryOf } from '../entry-of.js';
import { useLabel } from '../wording.js';
import { ListChanges } from './list-changes.js';

const LISTS = '/connectors/lists/{kind}';
const ROWS_NAMED = 20;

type Place = Pick<ReadList['rejected'][number], 'sheet' | 'row'>;

interface Upload {
  file: File;
  /** What the field held when the file was chosen. */
  before: unknown[];
  assigned?: Assignment;
  shown?: Heading[];
}

/** Has the server read a spreadsheet, and names what it left out. Nothing is stored. */
export function ListUpload(props: {
  kind: string;
  value?: unknown[];
  onRead: (items: unknown) => void;
}): ReactNode {
  const t = useTranslations();
  const labelOf = useLabel();
  const columns = useConnectors()
    .data?.map(({ listColumns }) => entryOf(listColumns, props.kind))
    .find(Boolean);
  const columnLabel = (name: string): string => labelOf({ name, label: entryOf(columns, name) });
  const say = useServerText(columnLabel);
  const read = useMutation({
    mutationFn: ({ file, assigned }: Upload) =>
      api.post(LISTS, {
        // The generated client knows only the built-in connectors' kinds.
        path: { kind: props.kind } as Input<typeof LISTS, 'post'>['path'],
        query: { columns: assigned && JSON.stringify(assigned) },
        body: file,
      }),
  });
  // The latest `onRead`, so that what was typed during the upload is kept.
  const deliver = useEffectEvent(props.onRead);
  const items = read.data?.items;
  useEffect(() => {
    if (items?.length) deliver(items);
  }, [items]);
  const { variables: last, data: { rejected = [], skippedRows = [], sheets } = {} } = read;
  const headings = headingsToShow(read, last?.assigned, last?.shown);
  const lineOf = ({ sheet, row }: Place, text: string): string =>
    `${t(sheet ? 'imports.sheetRow' : 'imports.row', { sheet: sheet ?? '', row: String(row) })}: ${text}`;
  return (
    <>
      <FilePicker
        label={t('sync.fromSheet')}
        loading={read.isPending}
        onPick={([file]) => read.mutate({ file, before: props.value ?? [] })}
      />
      <ErrorNote error={read.error} />
      {items?.length === 0 && <Alert color="red">{t('sync.nothingUsable')}</Alert>}
      {last && last.before.length > 0 && items && items === props.value && (
        <ListChanges before={last.before} after={items} />
      )}
      <ListAlert
        color="yellow"
        title={t('sync.rowsLeftOut', { count: rejected.length })}
        items={rejected.slice(0, ROWS_NAMED).map((it) => lineOf(it, say(it.reason, it)))}
      />
      <ListAlert
        color="gray"
        title={t('imports.skippedRows')}
        items={skippedRows.slice(0, ROWS_NAMED).map((it) => lineOf(it, it.text))}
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

/** Adds to a project's documents. The first one creates it, for the connection whose page this is. */
export function DocumentUpload({ project = '' }: { project?: string }): ReactNode {
  return <Uploader project={project} connection={useParams().name} />;
}
