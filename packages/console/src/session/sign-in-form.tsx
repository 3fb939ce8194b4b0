import {
  Button,
  Card,
  Center,
  Divider,
  Group,
  PasswordInput,
  Stack,
  TextInput,
  Title,
} from '@mantine/core';
import { useForm } from '@mantine/form';
import { useMutation } from '@tanstack/react-query';
import type { PropsWithChildren, ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useGet } from '../api/queries.js';
import { submitWith } from '../forms/form.js';
import { LanguageSwitch } from '../i18n/translations.js';
import { SingleSignOnButton } from '../single-sign-on/button.js';
import { Brand } from '../ui/layout.js';
import { ErrorNote, Loading } from '../ui/states.js';
import { PasswordField } from './password-fields.js';
import { useSession } from './session.js';
import { codeInLink, signInWithCode, signInWithPassword, signInWithToken } from './sign-in.js';

export function SignInCard({ title, children }: PropsWithChildren<{ title: string }>): ReactNode {
  return (
    <Center mih="100dvh" px="md" pt="md" pb="12vh">
      <Stack w="100%" maw={420}>
        <Group justify="space-between">
          <Brand />
          <LanguageSwitch />
        </Group>
        <Card padding="xl">
          <Stack>
            <Title order={1}>{title}</Title>
            {children}
          </Stack>
        </Card>
      </Stack>
    </Center>
  );
}

function signIn(typed: Record<'username' | 'password' | 'token', string>): Promise<void> {
  const pasted = typed.token.trim();
  if (!pasted && typed.password) return signInWithPassword(typed.username, typed.password);
  const code = codeInLink(pasted);
  return code ? signInWithCode(code) : signInWithToken(pasted);
}

/** `isResuming`: an expired session's pages are behind it, so nothing here may leave this page. */
export function SignInForm({ isResuming = false }: { isResuming?: boolean }): ReactNode {
  const t = useTranslations('session');
  const known = useSession()?.me.username ?? '';
  const username = isResuming ? known : '';
  const form = useForm({ initialValues: { username, password: '', token: '' } });
  const attempt = useMutation({ mutationFn: signIn, gcTime: 0 });
  const ways = useGet('/sign-in/ways', { retry: false, gcTime: 0 });
  if (!ways.isFetched) return <Loading />;

  const hasPasswords = ways.data?.password ?? true;
  const field = { size: 'md', withAsterisk: false };
  const needsPassword = form.values.token === '';
  return (
    <form onSubmit={submitWith(() => attempt.mutate(form.values))}>
      <Stack>
        <SingleSignOnButton isResuming={isResuming} />
        {hasPasswords && (
          <>
            <TextInput
              {...field}
              label={t('username')}
              required={needsPassword}
              autoFocus={!username}
              autoComplete="username"
              autoCapitalize="none"
              spellCheck={false}
              {...form.getInputProps('username')}
            />
            <PasswordField
              {...field}
              label={t('password')}
              description={t('forgotten')}
              required={needsPassword}
              autoFocus={Boolean(username)}
              autoComplete="current-password"
              {...form.getInputProps('password')}
            />
            <Divider label={t('or')} />
          </>
        )}
        <PasswordInput
          {...field}
          label={t('token')}
          required={!hasPasswords}
          autoFocus={!hasPasswords}
          autoComplete="off"
          visibilityToggleButtonProps={{ 'aria-label': t('showToken'), tabIndex: 0 }}
          {...form.getInputProps('token')}
        />
        <ErrorNote error={attempt.error} />
        <Button type="submit" size="md" loading={attempt.isPending}>
          {t('signIn')}
        </Button>
      </Stack>
    </form>
  );
}
