import { Button, Text } from '@mantine/core';
import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { api } from '../../api/client.js';
import { useAction, usePages } from '../../api/queries.js';
import { useServerText } from '../../i18n/server-text.js';
import { Panel } from '../../ui/panel.js';
import { ErrorNote, Loaded, More } from '../../ui/states.js';
import classes from '../sync.module.css';
import { jobPath, LIVE, type Failure, type Job } from '../types.js';

const FAILURES_PER_PAGE = 20;

function FailureRow({ account, task, cause, attempts, retryable }: Failure): ReactNode {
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
      <Text size="sm">{serverText(cause)}</Text>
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
