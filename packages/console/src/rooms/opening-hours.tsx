import { ActionIcon, Button, Chip, Group, Input, Paper, Stack, TextInput } from '@mantine/core';
import { Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { WEEKDAYS, type Period, type Weekday } from './merge-hours.js';

const MOST_PERIODS = 50;
const WORKING_WEEK: Period = { days: WEEKDAYS.slice(0, 5), opens: '08:00', closes: '22:00' };

/** A line for each period: "Mon–Fri 08:00–22:00". */
export function useHoursText(): (periods: Period[] | null) => string {
  const t = useTranslations('rooms');
  function daysText(days: Weekday[]): string {
    const names = WEEKDAYS.filter((day) => days.includes(day));
    const isRun = names.length > 2 && WEEKDAYS.join().includes(names.join());
    const labels = names.map((day) => t(day));
    return isRun ? `${labels[0]}–${labels.at(-1)}` : labels.join(', ');
  }
  return (periods) =>
    periods?.map((it) => `${daysText(it.days)} ${it.opens}–${it.closes}`).join('\n') ||
    t('alwaysOpen');
}

interface Props {
  value: Period[];
  onChange: (periods: Period[]) => void;
  error?: ReactNode;
}

export function OpeningHoursField({ value: periods, onChange, error }: Props): ReactNode {
  const t = useTranslations('rooms');
  const hint = t(periods.length > 0 ? 'overnightHint' : 'alwaysOpen');
  return (
    <Input.Wrapper label={t('openingHours')} labelElement="div" description={hint} error={error}>
      <Stack gap="xs" mt={6}>
        {periods.map((period, index) => {
          const change = (fields: Partial<Period>): void =>
            onChange(periods.with(index, { ...period, ...fields }));
          return (
            <Paper
              key={index}
              withBorder
              p="sm"
              role="group"
              aria-label={t('period', { number: index + 1 })}
            >
              <Chip.Group
                multiple
                value={period.days}
                onChange={(days) => days.length > 0 && change({ days })}
              >
                <Group gap={6}>
                  {WEEKDAYS.map((day) => (
                    <Chip key={day} value={day} size="xs">
                      {t(day)}
                    </Chip>
                  ))}
                </Group>
              </Chip.Group>
              <Group gap="xs" mt="xs" align="flex-end" wrap="nowrap">
                {(['opens', 'closes'] as const).map((end) => (
                  <TextInput
                    key={end}
                    type="time"
                    label={t(end)}
                    required
                    withAsterisk={false}
                    flex={1}
                    // A time field has no 24:00, and as a closing time 00:00 means the same.
                    value={period[end].replace('24:00', '00:00')}
                    onChange={(event) => change({ [end]: event.target.value })}
                  />
                ))}
                <ActionIcon
                  variant="subtle"
                  color="gray"
                  size="input-sm"
                  aria-label={t('removePeriod')}
                  onClick={() => onChange(periods.toSpliced(index, 1))}
                >
                  <Trash2 size={16} />
                </ActionIcon>
              </Group>
            </Paper>
          );
        })}
        <div>
          <Button
            variant="default"
            size="xs"
            leftSection={<Plus size={14} />}
            disabled={periods.length >= MOST_PERIODS}
            onClick={() => onChange([...periods, WORKING_WEEK])}
          >
            {t('addPeriod')}
          </Button>
        </div>
      </Stack>
    </Input.Wrapper>
  );
}
