import { Group, NativeSelect } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { DownloadButton } from '../ui/download-button.js';
import { Panel } from '../ui/panel.js';
import { connectionPath, jobPath, type Connection, type Job } from './types.js';
import { useWording } from './wording.js';

const SISCOMEX_TABLES = ['invoices', 'dues', 'items', 'events', 'acts', 'requirements'];
const IFOOD_FEEDS = ['sales', 'settlements', 'anticipations'];

interface Props {
  connection: Pick<Connection, 'name' | 'connector'>;
  /** Without one, everything that the connection has stored. */
  job?: Job;
}

/** A connector's own tables and reports come before the plain records. */
function filesOf({ connection, job }: Props): { content: string; ending: string; path: string }[] {
  const owner = job ? jobPath(job.id) : connectionPath(connection.name);
  const records = `${owner}/${job ? 'results' : 'records'}`;
  const hasReport = job?.status.startsWith('completed');
  const own = {
    siscomex: SISCOMEX_TABLES.map((it) => [it, 'xlsx', `${owner}/siscomex/${it}?format=xlsx`]),
    ifood: job
      ? []
      : IFOOD_FEEDS.map((it) => [it, 'xlsx', `${owner}/ifood/exports/${it}?format=xlsx`]),
    bedrock: hasReport ? [['report', 'md', `${owner}/report?format=markdown`]] : [],
  }[connection.connector];
  const plain = ['xlsx', 'csv', 'ndjson'].map((it) => ['records', it, `${records}?format=${it}`]);
  return [...(own ?? []), ...plain].map(([content = '', ending = '', path = '']) => ({
    content,
    ending,
    path,
  }));
}

export function Downloads(props: Props): ReactNode {
  const t = useTranslations('sync');
  const labelOf = useWording('choices');
  const [chosen, choose] = useState<string>();
  const files = filesOf(props);
  const file = files.find(({ path }) => path === chosen) ?? files[0];
  if (!file) return null;
  return (
    <Panel title={t('results')} description={t('resultsHint')}>
      <Group gap="xs">
        <NativeSelect
          aria-label={t('file')}
          value={file.path}
          onChange={({ target }) => choose(target.value)}
          data={files.map(({ content, ending, path }) => ({
            value: path,
            label: `${labelOf(content)} (.${ending})`,
          }))}
        />
        <DownloadButton
          path={file.path}
          name={`${props.connection.name}-${file.content}.${file.ending}`}
        >
          {t('download')}
        </DownloadButton>
      </Group>
    </Panel>
  );
}
