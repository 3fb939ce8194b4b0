import type { Class } from '@catraca/api-client';
import { TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useTranslations } from 'use-intl';
import { api } from '../api/client.js';
import { useAction } from '../api/queries.js';
import { Form } from '../forms/form.js';
import { classPath } from './wording.js';

/** Adds a class, or edits the one given, and then shows it. */
export function ClassForm(props: { stored?: Class; close: () => void }): ReactNode {
  const t = useTranslations('timetable');
  const fields = useTranslations('timetableFields');
  const navigate = useNavigate();
  const [stored] = useState(props.stored);
  const usernames = stored?.teachers.map((it) => it.username).join(', ') ?? '';
  const [draft, setDraft] = useState({
    code: stored?.code ?? '',
    name: stored?.name ?? '',
    teachers: usernames,
  });
  const saving = useAction(async () => {
    const typed = draft.teachers.split(/[,;]/).flatMap((it) => it.trim() || []);
    const body = { ...draft, teachers: draft.teachers === usernames ? undefined : typed };
    const { code } = await (stored
      ? api.patch('/classes/{code}', { path: { code: stored.code }, version: stored.version, body })
      : api.post('/classes', { body }));
    props.close();
    if (code !== stored?.code) await navigate(classPath(code), { replace: stored !== undefined });
  });
  return (
    <Form sending={saving} onCancel={props.close} onSubmit={() => saving.mutate()}>
      {(['code', 'name', 'teachers'] as const).map((name) => (
        <TextInput
          key={name}
          required={name !== 'teachers'}
          label={fields(name)}
          description={name === 'teachers' && t('teachersHint')}
          value={draft[name]}
          onChange={({ target }) => setDraft({ ...draft, [name]: target.value })}
        />
      ))}
    </Form>
  );
}
