import { NativeSelect, Text, TextInput } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { useState, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { api } from '../api/client.js';
import { useAction, useFullList, useGet } from '../api/queries.js';
import { Form } from '../forms/form.js';
import { ErrorNote } from '../ui/states.js';

export function LinkForm({ id, close }: { id: string; close: () => void }): ReactNode {
  const t = useTranslations('signOn');
  const [isStudent, setStudent] = useState(false);
  const [search, setSearch] = useState('');
  const [chosen, setChosen] = useState('');
  const [q] = useDebouncedValue(search.trim(), 250);
  const users = useFullList('/users');
  const students = useGet('/students/search', { query: { q, limit: 30 }, enabled: q !== '' });
  const choices = isStudent
    ? students.data?.items.map((it) => ({ value: it.id, label: `${it.name} (${it.matricula})` }))
    : users.data?.map((it) => ({ value: it.id, label: `${it.name} (${it.username})` }));
  const body = isStudent ? { studentId: chosen } : { userId: chosen };
  const linking = useAction(() =>
    api.put('/single-sign-on/identities/{id}/link', { path: { id }, body }),
  );
  return (
    <Form
      submitLabel={t('link')}
      onSubmit={() => linking.mutate(undefined, { onSuccess: close })}
      onCancel={close}
      sending={linking}
    >
      <Text size="sm">{t('linkHint')}</Text>
      <NativeSelect
        label={t('linkTo')}
        data={[
          { value: 'user', label: t('aUser') },
          { value: 'student', label: t('aStudent') },
        ]}
        data-autofocus
        value={isStudent ? 'student' : 'user'}
        onChange={(event) => setStudent(event.target.value === 'student')}
      />
      {isStudent && (
        <TextInput
          label={t('findStudent')}
          maxLength={200}
          value={search}
          onChange={(event) => setSearch(event.target.value)}
        />
      )}
      <NativeSelect
        label={t(isStudent ? 'student' : 'user')}
        required
        data={[{ value: '', label: '' }, ...(choices ?? [])]}
        value={choices?.some((it) => it.value === chosen) ? chosen : ''}
        onChange={(event) => setChosen(event.target.value)}
      />
      <ErrorNote error={isStudent ? students.error : users.error} />
    </Form>
  );
}
