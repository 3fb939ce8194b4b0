import type { Visit } from '@catraca/api-client';
import { Text, TextInput } from '@mantine/core';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { api } from '../api/client.js';
import { refreshAll, useAction } from '../api/queries.js';
import { Form } from '../forms/form.js';
import { RoomCode } from '../rooms/names.js';
import { DialogButton } from '../ui/dialog.js';
import { Section } from '../ui/layout.js';
import { VisitForm } from './visit-form.js';
import { VisitTable, VisitTimes } from './visit-table.js';

function VoidForm({ visit, close }: { visit: Visit; close: () => void }): ReactNode {
  const t = useTranslations('visits');
  const [reason, setReason] = useState('');
  const { id, version } = visit;
  const voiding = useAction(() =>
    api.post('/visits/{id}/void', { path: { id }, body: { reason }, version }),
  );
  return (
    <Form
      submitLabel={t('void')}
      // If the visit has changed, the dialog shows it as it is now before the next try.
      onSubmit={() => voiding.mutate(undefined, { onSuccess: close, onError: refreshAll })}
      onCancel={close}
      sending={voiding}
    >
      <Text fw={600}>
        <RoomCode id={visit.roomId} />, <VisitTimes visit={visit} />
      </Text>
      <TextInput
        label={t('reason')}
        description={t('voidHint')}
        required
        maxLength={500}
        data-autofocus
        value={reason}
        onChange={(event) => setReason(event.target.value)}
      />
    </Form>
  );
}

export function CorrectableVisits({ studentId }: { studentId: string }): ReactNode {
  const t = useTranslations('visits');
  const common = useTranslations('common');
  const small = { variant: 'subtle', size: 'compact-sm' } as const;
  const actions = (visit: Visit): ReactNode => (
    <>
      <DialogButton label={t('correct')} title={t('correctTitle')} {...small}>
        {(close) => <VisitForm studentId={studentId} visit={visit} close={close} />}
      </DialogButton>
      <DialogButton label={t('void')} title={t('voidTitle')} color="red" {...small}>
        {(close) => <VoidForm visit={visit} close={close} />}
      </DialogButton>
    </>
  );
  const add = (
    <DialogButton label={t('add')} variant="default" size="xs" leftSection={<Plus size={14} />}>
      {(close) => <VisitForm studentId={studentId} close={close} />}
    </DialogButton>
  );
  return (
    <Section title={t('title')} action={add}>
      <VisitTable
        studentId={studentId}
        more={[{ title: common('actions'), isActions: true, cell: actions }]}
      />
    </Section>
  );
}
