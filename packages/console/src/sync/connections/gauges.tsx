import type { Connector, Job, Quota } from '@catraca/api-client';
import { Alert, Group, Progress, Stack, Text } from '@mantine/core';
import { pick } from 'es-toolkit';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { api } from '../../api/client.js';
import { useGet } from '../../api/queries.js';
import { useIsAdmin } from '../../session/session.js';
import { ConfirmButton } from '../../ui/dialog.js';
import { Hint, Panel } from '../../ui/layout.js';
import { Loaded } from '../../ui/states.js';
import { LIVE } from '../queries.js';
import { useMomentText, useNames } from '../wording.js';
import { LostCount } from './lost-count.js';

/** `60000ms` reads better as `60 s`. */
const windowText = (window: string): string =>
  window
    .replace(/000ms$/, 's')
    .replace(/m$/, 'min')
    .replace(/\d+/, '$& ');

/** The connector names the units. */
type WithUnits = { connector?: Connector };

interface GaugeProps extends WithUnits {
  gauge: Quota['rules'][number];
  /** The name of a side budget. */
  budget?: string;
}

function useRuleText({ gauge: { rule }, connector }: GaugeProps): string {
  const t = useTranslations('sync');
  const unitOf = useNames('units', connector?.units);
  if (rule.kind === 'concurrency') return t('atOnce');
  const unit = unitOf(rule.unit ?? 'requests');
  if (rule.kind === 'calendar') return t(rule.period, { unit });
  if (rule.kind === 'bucket') return t('inBurst', { unit });
  return t('inWindow', { unit, window: windowText(rule.window) });
}

function Gauge(props: GaugeProps): ReactNode {
  const t = useTranslations('sync');
  const { used, limit, usedRatio, warning } = props.gauge;
  const budgetOf = useNames('units', props.connector?.units);
  const label = useRuleText(props) + (props.budget ? ` (${budgetOf(props.budget)})` : '');
  return (
    <Stack gap={4}>
      <Group justify="space-between" wrap="nowrap">
        <Text size="sm">{label}</Text>
        <Text size="sm" fw={600} flex="none">
          {t('usedOf', { used: Math.ceil(used), limit })}
        </Text>
      </Group>
      <Progress
        value={Math.min(100, 100 * usedRatio)}
        color={warning ? 'yellow' : 'teal.5'}
        aria-label={label}
      />
    </Stack>
  );
}

export function FullestGauge({ quota, connector }: WithUnits & { quota: Quota }): ReactNode {
  const t = useTranslations('sync');
  const [gauge] = quota.rules.toSorted((a, b) => b.usedRatio - a.usedRatio);
  return gauge ? (
    <Gauge gauge={gauge} connector={connector} />
  ) : (
    <Text size="sm">{t('noLimit')}</Text>
  );
}

/** Shown while no calls go out, and an administrator could change that. */
export function Block({ name, job }: { name: string; job?: Job }): ReactNode {
  const t = useTranslations('sync');
  const textOf = useMomentText();
  const isAdmin = useIsAdmin();
  const quota = useGet('/connections/{name}/quota', { path: { name }, ...LIVE }).data;
  if (!quota) return null;
  const until = [quota, ...Object.values(quota.sideBudgets)]
    .flatMap(({ blockedUntil }) => blockedUntil ?? [])
    .sort()
    .at(-1);
  if (!until) return <LostCount waiting={job?.waiting ?? quota.waiting} />;
  const request = { path: { name }, body: { acceptRisk: true } } as const;
  return (
    <Alert color="yellow">
      <Group justify="space-between" gap="xs">
        {t('blocked', { time: textOf(until) })}
        {isAdmin && (
          <ConfirmButton
            variant="default"
            label={t('liftBlock')}
            consequence={t('liftBlockHint')}
            act={() => api.post('/connections/{name}/quota/lift-block', request)}
          />
        )}
      </Group>
    </Alert>
  );
}

export function QuotaPanel({ name, connector }: WithUnits & { name: string }): ReactNode {
  const t = useTranslations('sync');
  const query = useGet('/connections/{name}/quota', { path: { name }, ...LIVE });
  const gaugesOf = (rules: Quota['rules'], budget?: string): ReactNode[] =>
    rules.map((gauge, index) => <Gauge key={index} {...{ gauge, connector, budget }} />);
  return (
    <Panel title={t('quota')}>
      <Loaded query={query}>
        {(quota) => (
          <>
            {quota.rules.length === 0 && <Text size="sm">{t('noLimit')}</Text>}
            {gaugesOf(quota.rules)}
            {Object.entries(quota.sideBudgets).map(([side, { rules }]) => gaugesOf(rules, side))}
            <Hint>{t('thisHour', pick(quota, ['calls', 'throttles', 'queued']))}</Hint>
          </>
        )}
      </Loaded>
    </Panel>
  );
}
