import { Button, Text } from '@mantine/core';
import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { api } from '../../api/client.js';
import { useAction, usePages } from '../../api/queries.js';
import { useServerText } from '../../i18n/server-text.js';
import { ConfirmButton } from '../../ui/dialog.js';
import { Panel } from '../../ui/panel.js';
import { ErrorNote, Loaded, More } from '../../ui/states.js';
import classes from '../sync.module.css';
import { jobPath, LIVE, type Failure, type Job } from '../types.js';

const FAILURES_PER_PAGE = 20;

export function Explanation({ explanation }: Pick<Failure, 'explanation'>): ReactNode {
  const t = useTranslations('sync');
  return (
    explanation && (
      <Text size="sm" c="dimmed">
        {t('providerSaid', { explanation })}
      </Text>
    )
  );
}

function FailureRow({
  account,
  task,
  cause,
  explanation,
  attempts,
  retryable,
}: Failure): ReactNode {
  const t = useTranslations('sync');
  const serverText = useServerText();
  return (
    <li className={classes.job}>
      <div>
        <Text size="sm" fw={600}>
          {task}
        </Text>
        <Text size="sm" c="dimmed">
          {t('account', { account })} · {retryable ? t('attempts', { attempts }) : t('unusable')}
        </Text>
      </div>
      <div>
        <Text size="sm">{serverText(cause)}</Text>
        <Explanation explanation={explanation} />
      </div>
    </li>
  );
}

export function Failures({ job }: { job: Job }): ReactNode {
  const t = useTranslations('sync');
  const failures = usePages<Failure>(
    `${jobPath(job.id)}/failures`,
    FAILURES_PER_PAGE,
    LIVE.refetchInterval,
  );
  const retry = useAction(() => api('POST', `${jobPath(job.id)}/retry`));
  // Rejected items were read, and would be rejected again.
  const canRetry = job.status !== 'cancelled' && job.failureCount > job.records.rejected;
  const button = canRetry && (
    <Button
      leftSection={<RotateCcw size={16} />}
      loading={retry.isPending}
      onClick={() => retry.mutate()}
    >
      {t('retry')}
    </Button>
  );
  return (
    <Panel
      title={t('failures')}
      description={canRetry ? t('retryHint') : undefined}
      actions={button}
    >
      <ErrorNote error={retry.error} />
      {job.deletions.held > 0 && job.status !== 'cancelled' && (
        <div>
          <ConfirmButton
            variant="light"
            label={t('confirmDeletions')}
            consequence={t('confirmDeletionsHint', { count: job.deletions.held })}
            act={() => api('POST', `${jobPath(job.id)}/confirm-deletions`)}
          />
        </div>
      )}
      <Loaded query={failures}>
        {(items) => (
          <ul className={classes.jobs}>
            {items.map((failure, index) => (
              <FailureRow key={index} {...failure} />
            ))}
          </ul>
        )}
      </Loaded>
      <More query={failures} />
    </Panel>
  );
}
