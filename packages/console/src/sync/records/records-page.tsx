import type { Reply, SyncedRecord } from '@catraca/api-client';
import { Anchor, Button, Code, Stack, TextInput } from '@mantine/core';
import { useInfiniteQuery } from '@tanstack/react-query';
import { isEqual, mapValues, uniq } from 'es-toolkit';
import { Database } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { useParams } from 'react-router';
import { useTranslations } from 'use-intl';
import { api } from '../../api/client.js';
import { useGet } from '../../api/queries.js';
import { submitWith } from '../../forms/form.js';
import { useAddressFields } from '../../ui/address-state.js';
import { DataTable } from '../../ui/data-table.js';
import { Dialog } from '../../ui/dialog.js';
import { PageHeader } from '../../ui/layout.js';
import { Empty, Loaded, Loading, More } from '../../ui/states.js';
import { connectionPage } from '../links.js';
import { readExactly, useConnector } from '../queries.js';
import { entryOf } from '../entry-of.js';
import { useAccountNames, useLabel, useMomentText } from '../wording.js';
import classes from './records.module.css';

const ROUTE = '/connections/{name}/records/latest';

type KindOf = (kind: string) => string;
type Filters = Record<'search' | 'kind' | 'account', string>;

function FilterForm(props: {
  filters: Filters;
  /** Their kinds and accounts are suggested. */
  seen: SyncedRecord[];
  kindOf: KindOf;
  accountLabel: string;
  apply: (filters: Filters) => void;
}): ReactNode {
  const t = useTranslations('sync');
  const [typed, setTyped] = useState(props.filters);
  const apply = (): void => props.apply(mapValues(typed, (it) => it.trim()));
  return (
    <form className={classes.filters} onSubmit={submitWith(apply)}>
      <TextInput
        type="search"
        label={t('recordSearch')}
        placeholder={t('recordSearchHint')}
        maxLength={200}
        value={typed.search}
        onChange={({ target }) => setTyped({ ...typed, search: target.value })}
      />
      {(['kind', 'account'] as const).map((name) => (
        <div key={name}>
          <TextInput
            label={name === 'kind' ? t('recordKind') : props.accountLabel}
            list={`seen-${name}`}
            value={typed[name]}
            onChange={({ target }) => setTyped({ ...typed, [name]: target.value })}
          />
          <datalist id={`seen-${name}`}>
            {uniq(props.seen.map((it) => it[name])).map((it) => (
              <option key={it} value={it} label={name === 'kind' ? props.kindOf(it) : undefined} />
            ))}
          </datalist>
        </div>
      ))}
      <Button type="submit" variant="light">
        {t('applyFilters')}
      </Button>
    </form>
  );
}

function RecordTable(props: {
  records: SyncedRecord[];
  kindOf: KindOf;
  accountLabel: string;
}): ReactNode {
  const { records, kindOf, accountLabel } = props;
  const t = useTranslations('sync');
  const momentOf = useMomentText();
  const [opened, open] = useState<SyncedRecord>();
  function changeOf({ deletedAt, version }: SyncedRecord): string {
    if (deletedAt) return t('recordDeleted');
    return version > 1 ? t('recordUpdated', { version }) : t('recordCreated');
  }
  const keyOf = (record: SyncedRecord): ReactNode => (
    <Anchor component="button" inherit ta="start" onClick={() => open(record)}>
      {record.key}
    </Anchor>
  );
  return (
    <>
      <DataTable
        rows={records}
        columns={[
          { title: t('recordKey'), cell: keyOf },
          { title: t('recordKind'), cell: ({ kind }) => kindOf(kind) },
          { title: accountLabel, cell: ({ account }) => account },
          { title: t('lastChange'), cell: changeOf },
          { title: t('changedAt'), cell: ({ updatedAt }) => momentOf(updatedAt) },
        ]}
      />
      {opened && (
        <Dialog
          title={`${kindOf(opened.kind)} ${opened.key}`}
          size="xl"
          onClose={() => open(undefined)}
        >
          <Code block className={classes.json}>
            {JSON.stringify(opened.data, null, 2)}
          </Code>
        </Dialog>
      )}
    </>
  );
}

export function RecordsPage(): ReactNode {
  const t = useTranslations('sync');
  const { name = '' } = useParams();
  const connector = useConnector(useGet('/connections/{name}', { path: { name } }).data?.connector);
  const labelOf = useLabel();
  const accountLabel = useAccountNames(connector).one;
  const kindOf: KindOf = (kind) => labelOf({ name: kind, label: entryOf(connector?.kinds, kind) });
  const [filters, setFilters] = useAddressFields(['search', 'kind', 'account']);
  const query = useInfiniteQuery({
    queryKey: [ROUTE, name, filters],
    initialPageParam: '',
    queryFn: ({ pageParam: cursor, signal }) =>
      readExactly<Reply<typeof ROUTE>>(
        api.send('get', ROUTE, {
          path: { name },
          query: { ...filters, limit: 50, cursor },
          signal,
        }),
      ),
    getNextPageParam: (page) => page.nextCursor,
    // Sharing would copy the exact numbers into plain objects.
    structuralSharing: false,
  });
  const { data, hasNextPage, isFetching, isError, fetchNextPage } = query;
  // A long search answers in stretches, some of which find nothing.
  const isSearching = hasNextPage && !isError && data?.pages.at(-1)?.items.length === 0;
  useEffect(() => {
    if (isSearching && !isFetching) void fetchNextPage();
  }, [isSearching, isFetching, fetchNextPage, data]);

  const records = data?.pages.flatMap(({ items }) => items) ?? [];
  const none = Object.values(filters).some(Boolean) ? (
    <Empty icon={Database} title={t('noRecordMatches')} />
  ) : (
    <Empty icon={Database} title={t('noRecords')} description={t('noRecordsHint')} />
  );
  const apply = (typed: Filters): void =>
    isEqual(typed, filters) ? void query.refetch() : setFilters(typed);
  return (
    <>
      <PageHeader
        title={t('records')}
        description={t('recordsHint')}
        back={{ to: connectionPage(name), label: name }}
      />
      <Stack>
        <FilterForm seen={records} {...{ filters, kindOf, accountLabel, apply }} />
        <Loaded query={query}>
          {() => (
            <>
              {records.length > 0 ? (
                <RecordTable {...{ records, kindOf, accountLabel }} />
              ) : (
                !hasNextPage && none
              )}
              {isSearching ? <Loading /> : <More query={query} />}
            </>
          )}
        </Loaded>
      </Stack>
    </>
  );
}
