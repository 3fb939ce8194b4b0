import { isRefusal, type Job } from '@catraca/api-client';
import { Button, Card, Group, Text } from '@mantine/core';
import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { useFormatter, useTranslations } from 'use-intl';
import { useGet } from '../../api/queries.js';
import { useJobFiles } from '../../sync/downloads.js';
import { LIVE, useConnector } from '../../sync/queries.js';
import { DownloadButton } from '../../ui/download-button.js';
import { PageHeader } from '../../ui/layout.js';
import { Loaded } from '../../ui/states.js';
import { projectPage } from '../links.js';
import classes from '../projects.module.css';
import { JobState } from './job-state.js';
import { useOutline } from './queries.js';
import { Sections } from './sections.js';

function Copies({ job }: { job: Job }): ReactNode {
  const t = useTranslations('projects');
  const files = useJobFiles(useConnector(job.connector), job);
  const day = new Date(job.createdAt).toLocaleDateString('sv');
  return (
    <Group gap="xs" className="screen-only">
      <Button leftSection={<Printer size={16} />} onClick={() => print()}>
        {t('print')}
      </Button>
      {files.map(({ name, label, ending, request }) => (
        <DownloadButton key={name} name={`${job.project} ${day}.${ending}`} request={request}>
          {label}
        </DownloadButton>
      ))}
    </Group>
  );
}

function Report({ job }: { job: Job }): ReactNode {
  const outline = useOutline(job);
  // The failures above it say why.
  if (job.failureCount > 0 && isRefusal(outline.error, 'report_not_found')) return null;
  return (
    <Loaded query={outline}>
      {({ request, scope, sections }) => (
        <>
          <Copies job={job} />
          <Card component="article" className={classes.report}>
            <Text size="lg" fw={600} className={classes.prose}>
              {request}
            </Text>
            <Text mb="lg">{scope}</Text>
            <Sections job={job} sections={sections} />
          </Card>
        </>
      )}
    </Loaded>
  );
}

/** One analysis or answer, to read, print and save. */
export function ReportPage(): ReactNode {
  const t = useTranslations('projects');
  const format = useFormatter();
  const { project: inAddress = '', id = '' } = useParams();
  const query = useGet('/jobs/{id}/status', {
    path: { id },
    refetchInterval: ({ state }) => !state.data?.finishedAt && LIVE.refetchInterval,
  });
  const project = query.data?.project ?? inAddress;
  const time = query.data && format.dateTime(new Date(query.data.createdAt), 'moment');
  return (
    <>
      <PageHeader
        title={project}
        description={time && t('askedAt', { time })}
        back={{ to: projectPage(project), label: t('backToProject') }}
      />
      <Loaded query={query}>
        {(job) => (
          <>
            <JobState job={job} />
            {job.status.startsWith('completed') && <Report job={job} />}
          </>
        )}
      </Loaded>
    </>
  );
}
