import type { AskedQuestion, Job } from '@catraca/api-client';
import { Anchor, Group, Stack, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useFormatter, useTranslations } from 'use-intl';
import { usePagedList } from '../../api/queries.js';
import { StatusBadge } from '../../sync/jobs/job-list.js';
import { LIVE } from '../../sync/queries.js';
import { Hint, Panel } from '../../ui/layout.js';
import { Loaded, More } from '../../ui/states.js';
import { reportPage } from '../links.js';
import classes from '../projects.module.css';
import { JobState } from './job-state.js';
import { useOutline } from './queries.js';
import { Sections } from './sections.js';

/** Each answer is a request of its own. */
const PER_PAGE = 5;

function Answer({ job }: { job: Job }): ReactNode {
  return (
    <Loaded query={useOutline(job)}>
      {({ sections }) => (
        <Sections job={job} sections={sections.filter((it) => !it.isDetail)} isInList />
      )}
    </Loaded>
  );
}

function Asked({ project, request, exhaustive, job }: AskedQuestion & Props): ReactNode {
  const format = useFormatter();
  return (
    <Stack component="li" gap="xs" className={classes.item}>
      <Group justify="space-between" align="flex-start" wrap="nowrap">
        <Stack gap={0} miw={0}>
          <Title order={3} lineClamp={4}>
            <Anchor component={Link} to={reportPage(project, job.id)} inherit>
              {request}
            </Anchor>
          </Title>
          <Hint>{format.dateTime(new Date(job.createdAt), 'moment')}</Hint>
        </Stack>
        {exhaustive && job.finishedAt && <StatusBadge status={job.status} />}
      </Group>
      <JobState job={job} />
      {!exhaustive && job.status === 'completed' && <Answer job={job} />}
    </Stack>
  );
}

interface Props {
  project: string;
}

function History({ project, exhaustive }: Props & { exhaustive: boolean }): ReactNode {
  const t = useTranslations('projects');
  const asked = usePagedList('/projects/{project}/questions', {
    path: { project },
    query: { exhaustive, limit: PER_PAGE },
    ...LIVE,
  });
  return (
    <Panel title={t(exhaustive ? 'reports' : 'questions')}>
      <Loaded query={asked} empty={<Hint>{t(exhaustive ? 'noReports' : 'noQuestions')}</Hint>}>
        {(items) => (
          <ul className={classes.list}>
            {items.map((it) => (
              <Asked key={it.job.id} project={project} {...it} />
            ))}
          </ul>
        )}
      </Loaded>
      <More query={asked} />
    </Panel>
  );
}

export const Reports = (props: Props): ReactNode => <History {...props} exhaustive />;
export const Questions = (props: Props): ReactNode => <History {...props} exhaustive={false} />;
