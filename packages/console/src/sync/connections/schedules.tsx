import type { Connection } from '@catraca/api-client';
import { Group, Text } from '@mantine/core';
import cronstrue from 'cronstrue';
import 'cronstrue/locales/pt_BR';
import type { ReactNode } from 'react';
import { useLocale, useTranslations } from 'use-intl';
import { Hint, Panel } from '../../ui/layout.js';
import { useMomentText } from '../wording.js';

function inWords(cron: string, locale: string): string {
  try {
    return cronstrue.toString(cron, {
      locale: locale.replace('-', '_'),
      use24HourTimeFormat: true,
    });
  } catch {
    return cron;
  }
}

export function Schedules({ schedule }: Pick<Connection, 'schedule'>): ReactNode {
  const t = useTranslations('sync');
  const locale = useLocale();
  const textOf = useMomentText();
  return (
    <Panel title={t('schedules')} description={schedule.length === 0 ? t('noSchedule') : undefined}>
      {schedule.map(({ name, cron, timeZone, nextRunAt }) => (
        <Group key={name} justify="space-between" gap="xs">
          <Text size="sm" title={`${name}: ${cron} (${timeZone})`}>
            {inWords(cron, locale)}
          </Text>
          <Hint>{t('nextRun', { time: textOf(nextRunAt) })}</Hint>
        </Group>
      ))}
    </Panel>
  );
}
