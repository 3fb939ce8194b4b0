import type {
  Connection,
  ConnectionDraft,
  ConnectionPreview,
  Connector,
} from '@catraca/api-client';
import { Alert, Code, Stack, Text, Title } from '@mantine/core';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { api } from '../../api/client.js';
import { useServerText } from '../../i18n/server-text.js';
import { Hint, Panel } from '../../ui/layout.js';
import { discriminatorOf, partOf } from '../form/schema.js';
import { Explanation } from '../jobs/failures.js';
import { readExactly } from '../queries.js';
import classes from '../sync.module.css';
import { entryOf } from '../entry-of.js';
import { useLabel, useNames } from '../wording.js';
import { asShown, type Draft } from './draft.js';

export function usePreview(
  connector: Connector,
  connection?: Connection,
): UseMutationResult<ConnectionPreview, Error, Draft> {
  return useMutation({
    async mutationFn(draft) {
      const { settings = {}, secrets, accounts, limits, margin = 0 } = asShown(connector, draft);
      const body = {
        // The name lends a saved connection's secrets, so one that was only typed is not sent.
        name: connection?.name,
        connector: connector.name,
        accounts: (accounts as unknown[] | undefined)?.slice(0, 1),
        settings,
        secrets,
        limits,
        margin,
      } as ConnectionDraft;
      return readExactly(api.send('post', '/connections/preview', { body }));
    },
  });
}

function Paging(props: ConnectionPreview['paging'][number] & { connector: Connector }): ReactNode {
  const { kind, pages, total, hasNextPage, signs, connector } = props;
  const t = useTranslations('preview');
  const format = useFormatter();
  const signOf = useNames('signs');
  const [, kinds] = discriminatorOf(partOf(connector.settings, 'paging'));
  const label = useLabel()({ name: kind, label: entryOf(kinds['x-options'], kind) });
  const facts = [
    kind === 'none' ? t('noPaging') : t('paging', { kind: label }),
    t('pages', { count: pages.length, items: format.list(pages.map((it) => format.number(it))) }),
    total !== null && t('total', { total }),
    hasNextPage && t('hasNextPage'),
  ];
  const places = signs.map(
    ({ header, where, kind }) => `${header ? t('header', { header }) : where} (${signOf(kind)})`,
  );
  return (
    <div>
      <Text size="sm">{facts.filter(Boolean).join(' · ')}</Text>
      {places.length > 0 && <Hint>{t('signs', { places: format.list(places) })}</Hint>}
    </div>
  );
}

function Records({ records }: Pick<ConnectionPreview, 'records'>): ReactNode {
  const t = useTranslations('preview');
  return records.map(({ key, data }, index) => (
    <details key={key} className={classes.record} open={index === 0}>
      <summary>{t('record', { key })}</summary>
      <Code block>{data === null ? t('tooLarge') : JSON.stringify(data, null, 2)}</Code>
    </details>
  ));
}

export function PreviewPanel(props: {
  connector: Connector;
  preview: ConnectionPreview;
  isStale: boolean;
}): ReactNode {
  const { records, paging, doubts } = props.preview;
  const t = useTranslations('preview');
  const say = useServerText();
  const hasStreams = new Set([...paging, ...doubts].map((it) => it.stream)).size > 1;
  return (
    <Panel title={t('title')} description={t('description')}>
      {props.isStale && <Alert color="gray">{t('stale')}</Alert>}
      {!props.isStale && doubts.length === 0 && <Alert color="green">{t('noDoubts')}</Alert>}
      {doubts.map((doubt, index) => (
        <Alert key={index} color="yellow" title={hasStreams && doubt.stream}>
          {say(doubt.message, doubt)}
          <Explanation explanation={doubt.explanation} />
        </Alert>
      ))}
      {paging
        .filter(({ pages }) => pages.length > 0)
        .map((seen) => (
          <Stack key={seen.stream} gap="xs">
            {hasStreams && <Title order={3}>{seen.stream}</Title>}
            <Paging {...seen} connector={props.connector} />
            <Records records={records.filter(({ kind }) => kind === seen.stream)} />
          </Stack>
        ))}
    </Panel>
  );
}
