import type { Job } from '@catraca/api-client';
import { Anchor, Badge, Group, Progress, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useFormatter, useTranslations } from 'use-intl';
import { usePagedList } from '../../api/queries.js';
import { Panel } from '../../ui/layout.js';
import { Loaded, More } from '../../ui/states.js';
import { jobPage } from '../links.js';
import { waits } from '../messages.js';
import { LIVE, useConnector } from '../queries.js';
import classes from '../sync.module.css';
import { useMomentText, useNames } from '../wording.js';

const COLOURS: Record<Job['status'], string> = {
  queued: 'gray',
  running: 'blue',
  waiting: 'yellow',
  paused: 'gray',
  completed: 'teal',
  completed_with_failures: 'yellow',
  failed: 'red',
  cancelled: 'gray',
};

export function StatusBadge({ status }: Pick<Job, 'status'>): ReactNode {
  const t = useTranslations('sync');
  return (
    <Badge color={COLOURS[status]} flex="none">
      {t(status)}
    </Badge>
  );
}

/** A job that waits until a time has no call in flight, and has stored all that it fetched. */
function WaitText({ reason, until }: NonNullable<Job['waiting']>): ReactNode {
  const t = useTranslations();
  const textOf = useMomentText();
  const why = t(`waits.${Object.hasOwn(waits, reason) ? (reason as keyof typeof waits) : 'other'}`);
  return until ? t('sync.waitingUntil', { why, time: textOf(until) }) : why;
}

export function JobProgress({ job }: { job: Job }): ReactNode {
  const t = useTranslations('sync');
  const textOf = useMomentText();
  const stageOf = useNames('stages', useConnector(job.connector)?.stages);
  const { status, progress, waiting, estimatedFinishAt, finishedAt, failureCount } = job;
  const { stage, current, total, percentage } = progress;
  const facts = [
    status === 'running' && stageOf(stage),
    t('steps', { current, total }),
    job.deletions.marked > 0 && t('deletedCount', { count: job.deletions.marked }),
    estimatedFinishAt && t('estimate', { time: textOf(estimatedFinishAt) }),
    finishedAt && t('ended', { time: textOf(finishedAt) }),
  ];
  return (
    <Stack gap={6}>
      <Group gap="sm" wrap="nowrap">
        <Progress flex={1} value={percentage} color={COLOURS[status]} aria-label={t('progress')} />
        <Text size="sm" fw={600} miw="2.6rem" ta="right">
          {percentage}%
        </Text>
      </Group>
      <Text size="sm" c="dimmed">
        {facts.filter(Boolean).join(' · ')}
        {failureCount > 0 && (
          <>
            {' · '}
            <Text span inherit c="red.7" fw={550}>
              {t('failureCount', { count: failureCount })}
            </Text>
          </>
        )}
      </Text>
      {waiting && (
        <Text size="sm" c="yellow.9" fw={550}>
          <WaitText {...waiting} />
        </Text>
      )}
    </Stack>
  );
}

const JOBS_PER_PAGE = 20;

function JobRow({ job }: { job: Job }): ReactNode {
  const format = useFormatter();
  return (
    <li className={classes.job}>
      <Group justify="space-between" wrap="nowrap" align="flex-start">
        <Anchor component={Link} to={jobPage(job.id)} fw={600} miw={0}>
          {job.connection}
          <Text span display="block" size="sm" c="dimmed">
            {format.dateTime(new Date(job.createdAt), 'moment')}
          </Text>
        </Anchor>
        <StatusBadge status={job.status} />
      </Group>
      <JobProgress job={job} />
    </li>
  );
}

export function JobList({ connection }: { connection?: string }): ReactNode {
  const t = useTranslations('sync');
  const jobs = usePagedList('/jobs', { query: { connection, limit: JOBS_PER_PAGE }, ...LIVE });
  return (
    <Panel title={t('jobs')}>
      <Loaded query={jobs} empty={<Text c="dimmed">{t('noJobs')}</Text>}>
        {(items) => (
          <ul className={classes.jobs}>
            {items.map((job) => (
              <JobRow key={job.id} job={job} />
            ))}
          </ul>
        )}
      </Loaded>
      <More query={jobs} />
    </Panel>
  );
}
