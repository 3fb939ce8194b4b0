import type { NewMarks, Roll } from '@catraca/api-client';
import { Radio, Stack, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { api } from '../api/client.js';
import { useAction } from '../api/queries.js';
import { Form } from '../forms/form.js';
import { Dialog } from '../ui/dialog.js';
import type { Line } from './parts.js';

const MARKS = ['present', 'late', 'absent', 'excused'] as const;
const BY_SCANS = 'scans';

export function MarkDialog({
  roll,
  lines,
  close,
}: {
  roll: Roll;
  lines: Line[];
  close: () => void;
}): ReactNode {
  const t = useTranslations('attendance');
  const statuses = useTranslations('statuses');
  const choices = roll.state === 'upcoming' && !roll.isOpen ? (['excused'] as const) : MARKS;
  const [choice, setChoice] = useState('');
  const [reason, setReason] = useState('');
  const status: NewMarks['status'] = MARKS.find((it) => it === choice) ?? null;
  const saving = useAction(() =>
    api.post('/meetings/{id}/marks', {
      path: { id: roll.meeting.id },
      body: { studentIds: lines.map(({ studentId }) => studentId), status, reason },
    }),
  );
  return (
    <Dialog
      title={lines.length === 1 ? lines[0]?.name : t('markMany', { count: lines.length })}
      onClose={close}
    >
      <Form
        sending={saving}
        onCancel={close}
        onSubmit={() => saving.mutate(undefined, { onSuccess: close })}
      >
        <Radio.Group label={t('status')} value={choice} onChange={setChoice}>
          <Stack gap="sm" mt="xs">
            {choices.map((it) => (
              <Radio key={it} required size="md" value={it} label={statuses(it)} />
            ))}
            {lines.some(({ mark }) => mark) && (
              <Radio required size="md" value={BY_SCANS} label={t('byScans')} />
            )}
          </Stack>
        </Radio.Group>
        <TextInput
          required
          label={t('reason')}
          description={t('reasonHint')}
          maxLength={500}
          value={reason}
          onChange={({ target }) => setReason(target.value)}
        />
      </Form>
    </Dialog>
  );
}
