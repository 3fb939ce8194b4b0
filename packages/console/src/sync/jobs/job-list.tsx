import type { Job } from '@catraca/api-client';
import { Anchor, Badge, Card, Group, Progress, Stack, Text } from '@mantine/core';
import { useEffect, useRef, type ReactNode } from 'react';
import { Link } from 'react-router';
import { useFormatter, useTranslations } from 'use-intl';
import { refreshAll, useGet, usePagedList } from '../../api/queries.js';
import { Panel } from '../../ui/layout.js';
import { Loaded, More } from '../../ui/states.js';
import { jobPage } from '../links.js';
import { waits } from '../messages.js';
import { LIVE, useConnector } from '../queries.js';
import classes from '../sync.module.css';
import { useMomentText, useNames } from '../wording.js';
import { AskedLine } from './asked.js';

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
  const { stage, current, total, isTotalKnown, percentage } = progress;
  const facts = [
    status === 'running' && stageOf(stage),
    isTotalKnown
      ? t('steps', { current, total })
      : t('stepsSoFar', { current, left: Math.max(1, total - current) }),
    job.deletions.marked > 0 && t('deletedCount', { count: job.deletions.marked }),
    estimatedFinishAt &&
      t(isTotalKnown ? 'estimate' : 'notBefore', { time: textOf(estimatedFinishAt) }),
    finishedAt && t('ended', { time: textOf(finishedAt) }),
  ];
  return (
    <Stack gap={6}>
      {!isTotalKnown && status === 'running' && (
        <Text size="sm" fw={550}>
          {t('findingWork')}
        </Text>
      )}
      {isTotalKnown && (
        <Group gap="sm" wrap="nowrap">
          <Progress
            flex={1}
            value={percentage}
            color={COLOURS[status]}
            aria-label={t('progress')}
          />
          <Text size="sm" fw={600} miw="2.6rem" ta="right">
            {percentage}%
          </Text>
        </Group>
      )}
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

function JobRow({ job, title = job.connection }: { job: Job; title?: string }): ReactNode {
  const connector = useConnector(job.connector);
  const format = useFormatter();
  return (
    <li className={classes.job}>
      <div>
        <Group justify="space-between" wrap="nowrap" align="flex-start">
          <Anchor component={Link} to={jobPage(job.id)} fw={600} miw={0}>
            {title}
            <Text span display="block" size="sm" c="dimmed">
              {format.dateTime(new Date(job.createdAt), 'moment')}
            </Text>
          </Anchor>
          <StatusBadge status={job.status} />
        </Group>
        <AskedLine job={job} connector={connector} />
      </div>
      <JobProgress job={job} />
    </li>
  );
}

/** How fresh a connection's results are. When the job ends, they are read again. */
export function LatestJob({ connection }: { connection: string }): ReactNode {
  const t = useTranslations('sync');
  const { data } = useGet('/jobs', { query: { connection, limit: 1 }, ...LIVE });
  const job = data?.items[0];
  const ending = data && (job?.finishedAt ?? 'unfinished');
  const shownFor = useRef(ending);
  useEffect(() => {
    if (shownFor.current && shownFor.current !== ending && ending !== 'unfinished') refreshAll();
    shownFor.current = ending;
  }, [ending]);
  if (!job) return null;
  return (
    <Card component="section" aria-label={t('latestJob')} padding="md" className={classes.latest}>
      <ul className={classes.jobs}>
        <JobRow job={job} title={t('latestJob')} />
      </ul>
    </Card>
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
