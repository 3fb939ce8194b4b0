import { Alert, Group, Progress, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { api } from '../../api/client.js';
import { useResource } from '../../api/queries.js';
import { useIsAdmin } from '../../session/session.js';
import { ConfirmButton } from '../../ui/dialog.js';
import { Panel } from '../../ui/panel.js';
import { Loaded } from '../../ui/states.js';
import { connectionPath, LIVE, type Budget, type Quota, type Rule } from '../types.js';
import { useMomentText, useWording } from '../wording.js';

/** `60000ms` reads better as `60 s`. */
const windowText = (window = ''): string =>
  window
    .replace(/000ms$/, 's')
    .replace(/m$/, 'min')
    .replace(/\d+/, '$& ');

function useRuleText(): (rule: Rule) => string {
  const t = useTranslations('sync');
  const unitOf = useWording('units');
  return ({ kind, window, period, unit: name = 'requests' }) => {
    const unit = unitOf(name) ?? name;
    if (kind === 'concurrency') return t('atOnce');
    if (period) return t(period, { unit });
    return kind === 'bucket'
      ? t('inBurst', { unit })
      : t('inWindow', { unit, window: windowText(window) });
  };
}

function Gauge({ gauge, budget }: { gauge: Budget['rules'][number]; budget?: string }): ReactNode {
  const t = useTranslations('sync');
  const { rule, used, limit, usedRatio, warning } = gauge;
  const label = useRuleText()(rule) + (budget ? ` (${budget})` : '');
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

export function FullestGauge({ budget }: { budget: Budget }): ReactNode {
  const t = useTranslations('sync');
  const [gauge] = budget.rules.toSorted((a, b) => b.usedRatio - a.usedRatio);
  return gauge ? <Gauge gauge={gauge} /> : <Text size="sm">{t('noLimit')}</Text>;
}

function Block({
  name,
  budgets,
}: {
  name: string;
  budgets: Pick<Budget, 'blockedUntil'>[];
}): ReactNode {
  const t = useTranslations('sync');
  const textOf = useMomentText();
  const isAdmin = useIsAdmin();
  const until = budgets
    .flatMap(({ blockedUntil }) => blockedUntil ?? [])
    .sort()
    .at(-1);
  if (!until) return null;
  const body = { acceptRisk: true };
  return (
    <Alert color="yellow">
      <Group justify="space-between" gap="xs">
        {t('blocked', { time: textOf(until) })}
        {isAdmin && (
          <ConfirmButton
            variant="default"
            label={t('liftBlock')}
            consequence={t('liftBlockHint')}
            act={() => api('POST', `${connectionPath(name)}/quota/lift-block`, { body })}
          />
        )}
      </Group>
    </Alert>
  );
}

export function QuotaPanel({ name }: { name: string }): ReactNode {
  const t = useTranslations('sync');
  const quota = useResource<Quota>(`${connectionPath(name)}/quota`, LIVE);
  return (
    <Panel title={t('quota')}>
      <Loaded query={quota}>
        {({ rules, sideBudgets, blockedUntil, calls, throttles, queued }) => (
          <>
            <Block name={name} budgets={[{ blockedUntil }, ...Object.values(sideBudgets)]} />
            {rules.length === 0 && <Text size="sm">{t('noLimit')}</Text>}
            {rules.map((gauge, index) => (
              <Gauge key={index} gauge={gauge} />
            ))}
            {Object.entries(sideBudgets).flatMap(([side, budget]) =>
              budget.rules.map((gauge, index) => (
                <Gauge key={side + index} gauge={gauge} budget={side} />
              )),
            )}
            <Text size="sm" c="dimmed">
              {t('thisHour', { calls, throttles, queued })}
            </Text>
          </>
        )}
      </Loaded>
    </Panel>
  );
}
