import type { Enrolment } from '@catraca/api-client';
import { Checkbox, Radio, Stack, Text, TextInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { useState, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { api } from '../api/client.js';
import { useAction, useGet } from '../api/queries.js';
import { Form } from '../forms/form.js';
import { SearchField } from '../ui/fields.js';
import { Hint } from '../ui/layout.js';
import { ErrorNote } from '../ui/states.js';

interface Props {
  code: string;
  close: () => void;
}

function StudentChoice({ id, choose }: { id: string; choose: (id: string) => void }): ReactNode {
  const t = useTranslations('enrolments');
  const [search, setSearch] = useState('');
  const [q] = useDebouncedValue(search.trim(), 200);
  const { data, error } = useGet('/students/search', { query: { q, limit: 6 }, enabled: q !== '' });
  const retype = (text: string): void => {
    setSearch(text);
    choose('');
  };
  return (
    <>
      <SearchField label={t('search')} value={search} onChange={retype} />
      <ErrorNote error={error} />
      {data?.items.length === 0 && <Hint>{t('nobody')}</Hint>}
      <Radio.Group aria-label={t('who')} value={id} onChange={choose}>
        <Stack gap="xs">
          {data?.items.map((it) => (
            <Radio key={it.id} value={it.id} label={`${it.name} · ${it.matricula}`} />
          ))}
        </Stack>
      </Radio.Group>
    </>
  );
}

/** With `former`, it brings back a student who has left the class. */
export function EnrolForm({ code, former, close }: Props & { former?: Enrolment }): ReactNode {
  const t = useTranslations('enrolments');
  const fields = useTranslations('enrolmentFields');
  const [studentId, setStudentId] = useState(former?.studentId ?? '');
  const [from, setFrom] = useState('');
  const saving = useAction(async () => {
    if (!studentId) throw new Error(t('chooseOne'));
    const body = { studentId, from: from || undefined };
    await api.post('/classes/{code}/enrolments', { path: { code }, body });
    close();
  });
  return (
    <Form
      sending={saving}
      submitLabel={t('enrol')}
      onCancel={close}
      onSubmit={() => saving.mutate()}
    >
      {former ? <Text>{former.name}</Text> : <StudentChoice id={studentId} choose={setStudentId} />}
      <TextInput
        type="date"
        label={fields('from')}
        description={t('fromHint')}
        value={from}
        onChange={({ target }) => setFrom(target.value)}
      />
    </Form>
  );
}

export function RemovalForm({
  code,
  enrolment,
  close,
}: Props & { enrolment: Enrolment }): ReactNode {
  const t = useTranslations('enrolments');
  const [isMistake, setMistake] = useState(false);
  const saving = useAction(async () => {
    await api.delete('/classes/{code}/enrolments/{studentId}', {
      path: { code, studentId: enrolment.studentId },
      query: { fromStart: `${isMistake}` },
    });
    close();
  });
  return (
    <Form
      sending={saving}
      submitLabel={t('remove')}
      onCancel={close}
      onSubmit={() => saving.mutate()}
    >
      {t('removeConsequence', { name: enrolment.name })}
      <Checkbox
        label={t('mistake')}
        checked={isMistake}
        onChange={({ target }) => setMistake(target.checked)}
      />
    </Form>
  );
}
