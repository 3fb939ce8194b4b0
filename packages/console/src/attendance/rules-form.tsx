import type { AttendanceRules } from '@catraca/api-client';
import { Checkbox, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { api } from '../api/client.js';
import { useAction } from '../api/queries.js';
import { Form } from '../forms/form.js';
import { Hint } from '../ui/layout.js';

type NumberField = Exclude<keyof AttendanceRules, 'version' | 'excusedCounts'>;

export function RulesForm({
  rules,
  close,
}: {
  rules: AttendanceRules;
  close: () => void;
}): ReactNode {
  const t = useTranslations('attendance');
  const labels = useTranslations('attendanceRules');
  const [{ version, ...base }] = useState(rules);
  const [typed, setTyped] = useState<Partial<Record<NumberField, string>>>({});
  const [excusedCounts, setExcusedCounts] = useState(base.excusedCounts);
  const textOf = (field: NumberField): string => typed[field] ?? String(base[field] ?? '');
  const numberOf = (field: NumberField): number => Number(textOf(field));
  const saving = useAction(() =>
    api.put('/attendance/rules', {
      version,
      body: {
        minimumPercentage: numberOf('minimumPercentage'),
        earlyMinutes: numberOf('earlyMinutes'),
        lateAfterMinutes: numberOf('lateAfterMinutes'),
        absentAfterMinutes: textOf('absentAfterMinutes') ? numberOf('absentAfterMinutes') : null,
        excusedCounts,
      },
    }),
  );
  const input = (field: NumberField, min: number, max: number, ifEmpty?: string): ReactNode => (
    <TextInput
      type="number"
      required={!ifEmpty}
      min={min}
      max={max}
      label={labels(field)}
      description={ifEmpty}
      value={textOf(field)}
      onChange={({ target }) => setTyped({ ...typed, [field]: target.value })}
    />
  );
  return (
    <Form
      sending={saving}
      onCancel={close}
      onSubmit={() => saving.mutate(undefined, { onSuccess: close })}
    >
      <Hint>{t('rulesHint')}</Hint>
      {input('minimumPercentage', 1, 100)}
      {input('earlyMinutes', 0, 120)}
      {input('lateAfterMinutes', 0, 1440)}
      {input('absentAfterMinutes', numberOf('lateAfterMinutes'), 1440, t('absentHint'))}
      <Checkbox
        label={labels('excusedCounts')}
        checked={excusedCounts}
        onChange={({ target }) => setExcusedCounts(target.checked)}
      />
    </Form>
  );
}
