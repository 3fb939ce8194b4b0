import type { Job } from '@catraca/api-client';
import { Button, Group, Progress, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { api } from '../../api/client.js';
import { useAction } from '../../api/queries.js';
import { useServerText } from '../../i18n/server-text.js';
import { waits } from '../../sync/messages.js';
import { useConnector } from '../../sync/queries.js';
import { useMomentText, useNames } from '../../sync/wording.js';
import { ConfirmButton } from '../../ui/dialog.js';
import { Hint } from '../../ui/layout.js';
import { ErrorNote, ListAlert } from '../../ui/states.js';

/** These are looked at again every second, so their time says nothing. */
const BRIEF_WAITS = ['uploads', 'spending_cap'];

function Waiting({ waiting }: { waiting: NonNullable<Job['waiting']> }): ReactNode {
  const t = useTranslations();
  const say = useServerText();
  const textOf = useMomentText();
  const { reason, until, detail } = waiting;
  const why = t(`waits.${Object.hasOwn(waits, reason) ? (reason as keyof typeof waits) : 'other'}`);
  const hasEnd = until && !BRIEF_WAITS.includes(reason);
  return (
    <div>
      <Text size="sm" c="yellow.9" fw={550}>
        {hasEnd ? t('projects.until', { why, time: textOf(until) }) : why}
      </Text>
      {reason === 'bad_credentials' && <Hint>{t('projects.needsAdmin')}</Hint>}
      {detail && reason !== 'previous_job' && <Hint>{say(detail, waiting)}</Hint>}
    </div>
  );
}

function Working({ job }: { job: Job }): ReactNode {
  const t = useTranslations();
  const stageOf = useNames('stages', useConnector(job.connector)?.stages);
  const { status, progress, waiting } = job;
  const state = status === 'running' ? stageOf(progress.stage) : t(`sync.${status}`);
  return (
    <Stack gap={6}>
      {progress.isTotalKnown && (
        <Progress value={progress.percentage} aria-label={t('sync.progress')} />
      )}
      <Group justify="space-between" align="flex-start" wrap="nowrap">
        {waiting ? <Waiting waiting={waiting} /> : <Hint>{state}</Hint>}
        <ConfirmButton
          flex="none"
          size="compact-xs"
          label={t('projects.stop')}
          backOut={t('projects.goOn')}
          consequence={t('projects.stopHint')}
          act={() => api.delete('/jobs/{id}', { path: { id: job.id } })}
        />
      </Group>
    </Stack>
  );
}

/** Each cause once. Unreadable documents are left to the report, which names them. */
function Failed({ job }: { job: Job }): ReactNode {
  const t = useTranslations();
  const say = useServerText();
  const retry = useAction(() => api.post('/jobs/{id}/retry', { path: { id: job.id } }));
  const causes = job.failures.filter((it) => it.retryable).map((it) => say(it.cause, it));
  // A job's status has only its first failures, and these may all be unreadable documents.
  const unlisted = job.failureCount - job.records.rejected;
  if (causes.length === 0 && unlisted > 0) causes.push(t('sync.failureCount', { count: unlisted }));
  return (
    <ListAlert color="red" title={t('projects.wentWrong')} items={[...new Set(causes)]}>
      <Stack gap="xs" align="flex-start" className="screen-only">
        <Button
          size="xs"
          variant="default"
          loading={retry.isPending}
          onClick={() => retry.mutate()}
        >
          {t('common.retry')}
        </Button>
        <ErrorNote error={retry.error} />
      </Stack>
    </ListAlert>
  );
}

/** How far a question or an analysis has come, or why it failed. Nothing if it ended well. */
export function JobState({ job }: { job: Job }): ReactNode {
  const t = useTranslations('sync');
  if (!job.finishedAt) return <Working job={job} />;
  return job.status === 'cancelled' ? <Hint>{t('cancelled')}</Hint> : <Failed job={job} />;
}
