import type { Connector, Failure, Job } from '@catraca/api-client';
import { Button, Text } from '@mantine/core';
import { RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { api } from '../../api/client.js';
import { useAction, usePagedList } from '../../api/queries.js';
import { useServerText } from '../../i18n/server-text.js';
import { ConfirmButton } from '../../ui/dialog.js';
import { Hint, Panel } from '../../ui/layout.js';
import { ErrorNote, Loaded, More } from '../../ui/states.js';
import { LIVE } from '../queries.js';
import classes from '../sync.module.css';
import { useAccountNames } from '../wording.js';

const FAILURES_PER_PAGE = 20;
/** Stands in where a connection has no accounts. */
const DEFAULT_ACCOUNT = 'default';

export function Explanation({ explanation }: Pick<Failure, 'explanation'>): ReactNode {
  const t = useTranslations('sync');
  return explanation && <Hint>{t('providerSaid', { explanation })}</Hint>;
}

function FailureRow({
  failure,
  accountLabel,
}: {
  failure: Failure;
  accountLabel: string;
}): ReactNode {
  const { account, accountName, task, taskMessage, cause, explanation, attempts, retryable } =
    failure;
  const t = useTranslations('sync');
  const say = useServerText();
  return (
    <li className={classes.job}>
      <div>
        <Text size="sm" fw={600}>
          {say(task, taskMessage)}
        </Text>
        <Hint>
          {account !== DEFAULT_ACCOUNT && `${accountName ?? `${accountLabel} ${account}`} · `}
          {retryable ? t('attempts', { attempts }) : t('unusable')}
        </Hint>
      </div>
      <div>
        <Text size="sm">{say(cause, failure)}</Text>
        <Explanation explanation={explanation} />
      </div>
    </li>
  );
}

export function Failures({ job, connector }: { job: Job; connector?: Connector }): ReactNode {
  const accountLabel = useAccountNames(connector).one;
  const t = useTranslations('sync');
  const path = { id: job.id };
  const failures = usePagedList('/jobs/{id}/failures', {
    path,
    query: { limit: FAILURES_PER_PAGE },
    ...LIVE,
  });
  const retry = useAction(() => api.post('/jobs/{id}/retry', { path }));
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
            act={() => api.post('/jobs/{id}/confirm-deletions', { path })}
          />
        </div>
      )}
      <Loaded query={failures}>
        {(items) => (
          <ul className={classes.jobs}>
            {items.map((failure, index) => (
              <FailureRow key={index} {...{ failure, accountLabel }} />
            ))}
          </ul>
        )}
      </Loaded>
      <More query={failures} />
    </Panel>
  );
}
