import type { Connector, Job } from '@catraca/api-client';
import { Button, Group, NativeSelect } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { useTranslations } from 'use-intl';
import { api } from '../api/client.js';
import { DownloadButton } from '../ui/download-button.js';
import { Panel } from '../ui/layout.js';
import { connectionPage } from './links.js';
import { getForJob } from './queries.js';
import { useLabel, useLanguage } from './wording.js';

interface Props {
  connection: string;
  connector?: Connector;
  /** Without one, everything that the connection has stored. */
  job?: Job;
}

interface JobFile {
  name: string;
  label: string;
  ending: string;
  request: () => Promise<Response>;
}

/** The connector's own files of a completed job, in the reader's language. */
export function useJobFiles(connector: Connector | undefined, job: Job | undefined): JobFile[] {
  const labelOf = useLabel();
  const language = useLanguage();
  if (!connector || !job?.status.startsWith('completed')) return [];
  return connector.downloads.map((it) => ({
    name: `${it.name}.${it.ending}`,
    label: `${labelOf(it)} (.${it.ending})`,
    ending: it.ending,
    request: () => getForJob(it.path.replace(':language', language), job),
  }));
}

export function Downloads({ connection, connector, job }: Props): ReactNode {
  const t = useTranslations('sync');
  const [chosen, choose] = useState<string>();
  const own = useJobFiles(connector, job);
  const records = (['xlsx', 'csv', 'ndjson'] as const).map((format) => ({
    name: `records.${format}`,
    label: `${t('records')} (.${format})`,
    request: () =>
      job
        ? api.send('get', '/jobs/{id}/results', { path: { id: job.id }, query: { format } })
        : api.send('get', '/connections/{name}/records', {
            path: { name: connection },
            query: { format },
          }),
  }));
  const files = [...own, ...records];
  const file = files.find(({ name }) => name === chosen) ?? files[0];
  if (!file) return null;
  return (
    <Panel title={t(job ? 'results' : 'records')} description={t('resultsHint')}>
      <Group gap="xs">
        <NativeSelect
          aria-label={t('file')}
          value={file.name}
          onChange={({ target }) => choose(target.value)}
          data={files.map(({ name, label }) => ({ value: name, label }))}
        />
        <DownloadButton name={`${connection}-${file.name}`} request={file.request}>
          {t('download')}
        </DownloadButton>
        {!job && (
          <Button variant="default" component={Link} to={`${connectionPage(connection)}/records`}>
            {t('browseRecords')}
          </Button>
        )}
      </Group>
    </Panel>
  );
}
