import { ApiError } from '@catraca/api-client';
import { Button, PasswordInput, Stack, type PasswordInputProps } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { submitWith } from '../forms/form.js';
import { useServerText } from '../i18n/server-text.js';
import { ErrorNote } from '../ui/states.js';

export function PasswordField(props: PasswordInputProps): ReactNode {
  const t = useTranslations('session');
  const toggle = { 'aria-label': t('showPassword'), tabIndex: 0 };
  return <PasswordInput visibilityToggleButtonProps={toggle} {...props} />;
}

interface Props {
  /** Without it, the present password is not asked for. */
  currentLabel?: string;
  submitLabel: string;
  save: (typed: { currentPassword: string; password: string }) => Promise<unknown>;
  /** Goes above the passwords. */
  children?: ReactNode;
}

export function NewPasswordForm({ currentLabel, submitLabel, save, children }: Props): ReactNode {
  const t = useTranslations('session');
  const say = useServerText();
  const form = useForm({
    initialValues: { currentPassword: '', password: '', repeated: '' },
    validate: { repeated: (it, { password }) => (it === password ? null : t('passwordsDiffer')) },
  });
  const fieldErrorsOf = (error: Error | null): [string, string][] =>
    error instanceof ApiError ? error.errors.map((it) => [it.field, say(it.message, it)]) : [];
  const saving = useMutation({
    mutationFn: save,
    gcTime: 0,
    onError: (error) => form.setErrors(Object.fromEntries(fieldErrorsOf(error))),
  });
  const { currentPassword, password } = form.values;
  const submit = (): void => {
    if (!form.validate().hasErrors) saving.mutate({ currentPassword, password });
  };
  const field = { required: true, withAsterisk: false, autoComplete: 'new-password' };
  return (
    <form onSubmit={submitWith(submit)}>
      <Stack>
        {children}
        {currentLabel && (
          <PasswordField
            {...field}
            label={currentLabel}
            autoComplete="current-password"
            data-autofocus
            {...form.getInputProps('currentPassword')}
          />
        )}
        <PasswordField
          {...field}
          label={t('newPassword')}
          description={t('passwordHint')}
          {...form.getInputProps('password')}
        />
        <PasswordField {...field} label={t('repeatPassword')} {...form.getInputProps('repeated')} />
        <ErrorNote error={fieldErrorsOf(saving.error).length > 0 ? null : saving.error} />
        <Button type="submit" loading={saving.isPending}>
          {submitLabel}
        </Button>
      </Stack>
    </form>
  );
}
