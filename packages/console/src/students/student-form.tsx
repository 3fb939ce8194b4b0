import type { NewStudent, Student } from '@catraca/api-client';
import { Checkbox, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { EditorForm, useEditor } from '../forms/editor.js';

type Values = Record<'name' | 'matricula' | 'email' | 'cpf' | 'card', string> &
  Record<'active' | 'addedByHand', boolean>;

export const cpfText = (digits: string): string =>
  digits.replace(/^(\d{3})(\d{3})(\d{3})(\d{2})$/, '$1.$2.$3-$4');

const toValues = (student?: Student): Values => ({
  name: student?.name ?? '',
  matricula: student?.matricula ?? '',
  email: student?.email ?? '',
  cpf: cpfText(student?.cpf ?? ''),
  card: student?.card ?? '',
  active: student?.active ?? true,
  addedByHand: student?.addedByHand ?? true,
});

const toBody = (values: Values): NewStudent => ({
  ...values,
  email: values.email.trim() || null,
  cpf: values.cpf.trim() || null,
  card: values.card.trim() || null,
});

interface Props {
  student?: Student;
  close: () => void;
  onSaved?: (student: Student) => void;
}

export function StudentForm({ student, close, onSaved = close }: Props): ReactNode {
  const t = useTranslations('students');
  const editor = useEditor({
    collection: '/students',
    resource: student,
    toValues,
    toBody,
    onSaved,
  });
  const field = (name: keyof Values): object => ({
    label: t(name),
    autoComplete: 'off',
    ...editor.form.getInputProps(name, {
      type: name === 'active' || name === 'addedByHand' ? 'checkbox' : 'input',
    }),
  });
  return (
    <EditorForm editor={editor} labelOf={(name) => t(name)} onCancel={close}>
      <TextInput {...field('name')} required maxLength={200} data-autofocus />
      <TextInput {...field('matricula')} required maxLength={64} />
      <TextInput {...field('email')} inputMode="email" maxLength={254} />
      <TextInput {...field('cpf')} inputMode="numeric" maxLength={32} />
      <TextInput {...field('card')} description={t('cardHint')} maxLength={128} />
      <Checkbox {...field('active')} description={t('activeHint')} />
      <Checkbox {...field('addedByHand')} description={t('addedByHandHint')} />
    </EditorForm>
  );
}
