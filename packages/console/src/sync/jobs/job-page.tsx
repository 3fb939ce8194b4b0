import { Button, Text } from '@mantine/core';
import { Pause, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { useFormatter, useTranslations } from 'use-intl';
import { api } from '../../api/client.js';
import { useAction, useResource } from '../../api/queries.js';
import { useServerText } from '../../i18n/server-text.js';
import { ConfirmButton } from '../../ui/dialog.js';
import { Figures } from '../../ui/section.js';
import { PageHeader } from '../../ui/page-header.js';
import { Panel } from '../../ui/panel.js';
import { ErrorNote, Loaded } from '../../ui/states.js';
import { QuotaPanel } from '../connections/gauges.js';
import { Downloads } from '../downloads.js';
import classes from '../sync.module.css';
import { connectionPath, jobPath, LIVE, type Connection, type Job } from '../types.js';
import { Explanation, Failures } from './failures.js';
import { JobProgress, StatusBadge } from './job-state.js';
import { UnreadPanel } from './unread-parts.js';

const OUTCOMES = ['created', 'updated', 'unchanged', 'rejected'] as const;

function Controls({ job }: { job: Job }): ReactNode {
  const t = useTranslations('sync');
  const [verb, Icon] =
    job.status === 'paused' ? (['resume', Play] as const) : (['pause', Pause] as const);
  const steer = useAction(() => api('POST', `${jobPath(job.id)}/${verb}`));
  return (
    <>
      <ErrorNote error={steer.error} />
      <Button variant="default" leftSection={<Icon size={16} />} onClick={() => steer.mutate()}>
        {t(verb)}
      </Button>
      <ConfirmButton
        label={t('cancelJob')}
        backOut={t('keep')}
        consequence={t('cancelJobHint')}
        act={() => api('DELETE', jobPath(job.id))}
      />
    </>
  );
}

function JobDetails({ job }: { job: Job }): ReactNode {
  const t = useTranslations('sync');
  const format = useFormatter();
  const serverText = useServerText();
  const connection = useResource<Connection>(connectionPath(job.connection));
  const hasReport = connection.data?.connector === 'bedrock' && job.status.startsWith('completed');
  return (
    <>
      <Panel title={t('progress')} actions={<StatusBadge status={job.status} />}>
        <JobProgress job={job} />
        {job.waiting?.detail && job.waiting.reason !== 'previous_job' && (
          <Text size="sm">{serverText(job.waiting.detail)}</Text>
        )}
        <Explanation explanation={job.waiting?.explanation} />
      </Panel>
      {hasReport && <UnreadPanel job={job} />}
      <Figures figures={OUTCOMES.map((name) => [t(name), format.number(job.records[name])])} />
      {job.failureCount > 0 && <Failures job={job} />}
      <div className={classes.halves}>
        <Loaded query={connection}>{(it) => <Downloads connection={it} job={job} />}</Loaded>
        {!job.finishedAt && <QuotaPanel name={job.connection} />}
      </div>
    </>
  );
}

export function JobPage(): ReactNode {
  const t = useTranslations('sync');
  const format = useFormatter();
  const { id = '' } = useParams();
  const query = useResource<Job>(`${jobPath(id)}/status`, LIVE);
  const job = query.data;
  return (
    <>
      <PageHeader
        title={t('job')}
        description={
          job && t('began', { time: format.dateTime(new Date(job.createdAt), 'moment') })
        }
        back={
          job
            ? { to: `/sync${connectionPath(job.connection)}`, label: job.connection }
            : { to: '/sync', label: t('title') }
        }
      >
        {job && !job.finishedAt && <Controls job={job} />}
      </PageHeader>
      <Loaded query={query}>{(it) => <JobDetails job={it} />}</Loaded>
    </>
  );
}
