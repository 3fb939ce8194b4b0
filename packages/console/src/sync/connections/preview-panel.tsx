import { Alert, Code, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { useServerText } from '../../i18n/server-text.js';
import { Panel } from '../../ui/panel.js';
import { Explanation } from '../jobs/failures.js';
import classes from '../sync.module.css';
import { useWording } from '../wording.js';
import type { PagingSeen, Preview } from './preview.js';

function Paging({ kind, pages, total, hasNextPage, signs }: PagingSeen): ReactNode {
  const t = useTranslations('preview');
  const format = useFormatter();
  const serverText = useServerText();
  const [choiceOf, signOf] = [useWording('choices'), useWording('signs')];
  const facts = [
    kind === 'none' ? t('noPaging') : t('paging', { kind: choiceOf(kind) ?? kind }),
    t('pages', { count: pages.length, items: format.list(pages.map((it) => format.number(it))) }),
    total !== null && t('total', { total }),
    hasNextPage && t('hasNextPage'),
  ];
  const places = signs.map((it) => `${serverText(it.where)} (${signOf(it.kind) ?? it.kind})`);
  return (
    <div>
      <Text size="sm">{facts.filter(Boolean).join(' · ')}</Text>
      {places.length > 0 && (
        <Text size="sm" c="dimmed">
          {t('signs', { places: format.list(places) })}
        </Text>
      )}
    </div>
  );
}

function Records({ records }: Pick<Preview, 'records'>): ReactNode {
  const t = useTranslations('preview');
  return records.map(({ key, data }, index) => (
    <details key={key} className={classes.record} open={index === 0}>
      <summary>{t('record', { key })}</summary>
      <Code block>{data === null ? t('tooLarge') : JSON.stringify(data, null, 2)}</Code>
    </details>
  ));
}

export function PreviewPanel(props: { preview: Preview; isStale: boolean }): ReactNode {
  const { records, paging, doubts } = props.preview;
  const t = useTranslations('preview');
  const serverText = useServerText();
  const hasStreams = new Set([...paging, ...doubts].map((it) => it.stream)).size > 1;
  return (
    <Panel title={t('title')} description={t('description')}>
      {props.isStale && <Alert color="gray">{t('stale')}</Alert>}
      {!props.isStale && doubts.length === 0 && <Alert color="green">{t('noDoubts')}</Alert>}
      {doubts.map(({ stream, message, explanation }, index) => (
        <Alert key={index} color="yellow" title={hasStreams && stream}>
          {serverText(message)}
          <Explanation explanation={explanation} />
        </Alert>
      ))}
      {paging
        .filter(({ pages }) => pages.length > 0)
        .map((seen) => (
          <Stack key={seen.stream} gap="xs">
            {hasStreams && <Title order={3}>{seen.stream}</Title>}
            <Paging {...seen} />
            <Records records={records.filter(({ kind }) => kind === seen.stream)} />
          </Stack>
        ))}
    </Panel>
  );
}
