import type { Job } from '@catraca/api-client';
import { Anchor, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useFormatter, useTranslations } from 'use-intl';
import { usePagedList } from '../../api/queries.js';
import { Panel } from '../../ui/layout.js';
import { Loaded, More } from '../../ui/states.js';
import { jobPage } from '../links.js';
import { LIVE } from '../queries.js';
import classes from '../sync.module.css';
import { JobProgress, StatusBadge } from './job-state.js';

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
