import type { Connector, Job } from '@catraca/api-client';
import { Button, Text } from '@mantine/core';
import { isEmptyObject } from 'es-toolkit';
import { Pause, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { useFormatter, useTranslations } from 'use-intl';
import { api } from '../../api/client.js';
import { useAction, useGet } from '../../api/queries.js';
import { useServerText } from '../../i18n/server-text.js';
import { reportPage } from '../../projects/links.js';
import { UnmatchedRooms } from '../../timetable/unmatched-rooms.js';
import { ConfirmButton } from '../../ui/dialog.js';
import { Figures, PageHeader, Panel } from '../../ui/layout.js';
import { ErrorNote, Loaded } from '../../ui/states.js';
import { Block, QuotaPanel } from '../connections/gauges.js';
import { Downloads } from '../downloads.js';
import { connectionPage } from '../links.js';
import { LIVE, useConnector } from '../queries.js';
import { Reports } from '../reports/reports.js';
import classes from '../sync.module.css';
import { entryOf } from '../entry-of.js';
import { InWordsOf, useLabel } from '../wording.js';
import { AskedPanel } from './asked.js';
import { Explanation, Failures } from './failures.js';
import { JobProgress, StatusBadge } from './job-list.js';
import { Warnings } from './warnings.js';

const OUTCOMES = ['created', 'updated', 'unchanged', 'rejected'] as const;

function Controls({ job }: { job: Job }): ReactNode {
  const t = useTranslations('sync');
  const [verb, Icon] =
    job.status === 'paused' ? (['resume', Play] as const) : (['pause', Pause] as const);
  const path = { id: job.id };
  const steer = useAction(() => api.post(`/jobs/{id}/${verb}`, { path }));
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
        act={() => api.delete('/jobs/{id}', { path })}
      />
    </>
  );
}

/** A connector that labels some of its counts keeps the others for programs. */
function Counts({ job, labels = {} }: { job: Job; labels?: Connector['counts'] }): ReactNode {
  const format = useFormatter();
  const labelOf = useLabel();
  const names = Object.keys(isEmptyObject(labels) ? job.counts : labels);
  const figures = names.flatMap((name): [string, string][] => {
    const count = entryOf(job.counts, name);
    if (count === undefined) return [];
    return [[labelOf({ name, label: entryOf(labels, name) }), format.number(count)]];
  });
  return figures.length > 0 && <Figures figures={figures} />;
}

function JobDetails({ job, connector }: { job: Job; connector?: Connector }): ReactNode {
  const t = useTranslations('sync');
  const format = useFormatter();
  const say = useServerText();
  const { connection } = job;
  return (
    <>
      <Panel title={t('progress')} actions={<StatusBadge status={job.status} />}>
        <JobProgress job={job} />
        {job.waiting?.detail && job.waiting.reason !== 'previous_job' && (
          <Text size="sm">{say(job.waiting.detail, job.waiting)}</Text>
        )}
        <Explanation explanation={job.waiting?.explanation} />
      </Panel>
      {!job.finishedAt && <Block name={connection} job={job} />}
      <AskedPanel job={job} connector={connector} />
      {connector?.feedsTimetable && <UnmatchedRooms connection={connection} />}
      {connector?.warnings && job.status.startsWith('completed') && (
        <Warnings job={job} {...connector.warnings} />
      )}
      <Figures figures={OUTCOMES.map((name) => [t(name), format.number(job.records[name])])} />
      <Counts job={job} labels={connector?.counts} />
      {job.failureCount > 0 && <Failures job={job} connector={connector} />}
      <Reports connection={connection} job={job} connector={connector} />
      <div className={classes.halves}>
        <Downloads connection={connection} connector={connector} job={job} />
        {!job.finishedAt && <QuotaPanel name={connection} connector={connector} />}
      </div>
    </>
  );
}

export function JobPage(): ReactNode {
  const t = useTranslations('sync');
  const read = useTranslations('projects')('read');
  const format = useFormatter();
  const { id = '' } = useParams();
  const query = useGet('/jobs/{id}/status', { path: { id }, ...LIVE });
  const job = query.data;
  const connector = useConnector(job?.connector);
  return (
    <InWordsOf connector={connector}>
      <PageHeader
        title={t('job')}
        description={
          job && t('began', { time: format.dateTime(new Date(job.createdAt), 'moment') })
        }
        back={
          job
            ? { to: connectionPage(job.connection), label: job.connection }
            : { to: '/sync', label: t('title') }
        }
      >
        {job && !job.finishedAt && <Controls job={job} />}
        {job?.project && connector?.questions && job.status.startsWith('completed') && (
          <Button component={Link} to={reportPage(job.project, job.id)}>
            {read}
          </Button>
        )}
      </PageHeader>
      <Loaded query={query}>{(it) => <JobDetails job={it} connector={connector} />}</Loaded>
    </InWordsOf>
  );
}
