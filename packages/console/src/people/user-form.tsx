import { userRoleValues, type NewUser, type User } from '@catraca/api-client';
import { NativeSelect, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { BuildingChoices, ConnectionChoices } from '../access/scope-fields.js';
import { EditorForm, useEditor } from '../forms/editor.js';
import { PasswordField } from '../session/password-fields.js';
import { Hint } from '../ui/layout.js';

type Values = Record<'name' | 'username' | 'password', string> &
  Record<'buildings' | 'connections', string[]> & { role: User['role'] };

const toBody = ({ password, buildings, connections, ...values }: Values): NewUser => ({
  ...values,
  password: password || undefined,
  buildings: values.role === 'staff' && buildings.length > 0 ? buildings : null,
  connections: values.role === 'operator' && connections.length > 0 ? connections : null,
});

interface Props {
  user?: User;
  usualRole?: User['role'];
  close: () => void;
  onSaved?: (user: User) => void;
}

export function UserForm({ user, usualRole = 'staff', close, onSaved = close }: Props): ReactNode {
  const t = useTranslations('people');
  const shared = useTranslations();
  const toValues = (saved?: User): Values => ({
    name: saved?.name ?? '',
    username: saved?.username ?? '',
    role: saved?.role ?? usualRole,
    password: '',
    buildings: saved?.buildings ?? [],
    connections: saved?.connections ?? [],
  });
  const editor = useEditor({ collection: '/users', resource: user, toValues, toBody, onSaved });
  const field = (name: keyof Values): object => ({
    label: t(name),
    ...editor.form.getInputProps(name),
  });
  const { role } = editor.form.values;
  return (
    <EditorForm
      editor={editor}
      labelOf={(name) => t(name)}
      describe={(values) => ({ role: shared(`roles.${values.role}`) })}
      onCancel={close}
    >
      <TextInput {...field('name')} required maxLength={200} autoComplete="off" data-autofocus />
      <TextInput
        {...field('username')}
        description={t('usernameHint')}
        required
        maxLength={200}
        autoComplete="off"
        autoCapitalize="none"
      />
      <NativeSelect
        {...field('role')}
        description={shared(`access.may_${role}`)}
        data={userRoleValues.map((value) => ({ value, label: shared(`roles.${value}`) }))}
      />
      {role === 'staff' && <BuildingChoices {...field('buildings')} />}
      {role === 'operator' && <ConnectionChoices {...field('connections')} />}
      {user ? (
        <Hint>{t('changeEndsSessions')}</Hint>
      ) : (
        <PasswordField
          {...field('password')}
          description={t('passwordHint')}
          autoComplete="new-password"
        />
      )}
    </EditorForm>
  );
}
