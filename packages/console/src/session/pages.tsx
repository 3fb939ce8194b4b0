import { ApiError } from '@catraca/api-client';
import {
  Alert,
  Button,
  Card,
  Center,
  Code,
  Group,
  PasswordInput,
  Stack,
  Text,
  Title,
} from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import { useMutation } from '@tanstack/react-query';
import { useState, type PropsWithChildren, type ReactNode } from 'react';
import { Link, useNavigate, useParams, useSearchParams } from 'react-router';
import { useTranslations } from 'use-intl';
import { submitWith } from '../forms/form.js';
import { LanguageSwitch } from '../i18n/translations.js';
import { Brand, Hint } from '../ui/layout.js';
import { ErrorNote } from '../ui/states.js';
import { revokedRole, useSession } from './session.js';
import { codeInLink, signInWithCode, signInWithToken } from './sign-in.js';

/** The frame of the pages that are shown before signing in. */
export function SignInFrame({ title, children }: PropsWithChildren<{ title: string }>): ReactNode {
  useDocumentTitle(`${title} · Catraca`);
  return (
    <Center component="main" mih="100dvh" px="md" pt="md" pb="12vh">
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

function signIn(pasted: string): Promise<void> {
  const code = codeInLink(pasted);
  return code ? signInWithCode(code) : signInWithToken(pasted);
}

export function SignInPage(): ReactNode {
  const t = useTranslations('session');
  const [text, setText] = useState('');
  const attempt = useMutation({ mutationFn: signIn });
  const revoked = revokedRole();
  return (
    <SignInFrame title={t('signIn')}>
      {revoked && (
        <Alert color="yellow">
          {t('revoked')} {revoked === 'kiosk' && t('scansKept')}
        </Alert>
      )}
      <form onSubmit={submitWith(() => attempt.mutate(text.trim()))}>
        <Stack>
          <PasswordInput
            label={t('token')}
            size="md"
            required
            withAsterisk={false}
            autoFocus
            autoComplete="current-password"
            visibilityToggleButtonProps={{ 'aria-label': t('showToken'), tabIndex: 0 }}
            value={text}
            onChange={(event) => setText(event.target.value)}
          />
          <ErrorNote error={attempt.error} />
          <Button type="submit" size="md" loading={attempt.isPending}>
            {t('signIn')}
          </Button>
        </Stack>
      </form>
      <Hint>{t.rich('firstTime', { code: (words) => <Code>{words}</Code> })}</Hint>
      <Hint>{t('others')}</Hint>
    </SignInFrame>
  );
}

/** It waits for a press, so that a mail scanner that opens the link does not spend it. */
export function LinkPage(): ReactNode {
  const t = useTranslations('session');
  const { code = '' } = useParams();
  const to = useSearchParams()[0].get('to') ?? '';
  const navigate = useNavigate();
  const session = useSession();
  const attempt = useMutation({
    mutationFn: signInWithCode,
    onSuccess: () => navigate(/^\/\w/.test(to) ? to : '/', { replace: true }),
  });
  const { error, variables } = attempt;
  const isSpent = error instanceof ApiError && !error.isTransient && variables === code;
  return (
    <SignInFrame title={t('linkTitle')}>
      {isSpent ? (
        <Alert color="red">{t('linkSpent')}</Alert>
      ) : (
        <>
          <Text>{t('linkWorksOnce')}</Text>
          {session && attempt.isIdle && <Alert color="yellow">{t('linkReplaces')}</Alert>}
          <ErrorNote error={variables === code ? error : null} />
          <Button size="md" loading={attempt.isPending} onClick={() => attempt.mutate(code)}>
            {t('linkUse')}
          </Button>
        </>
      )}
      {(isSpent || session) && (
        <Button component={Link} to="/" replace variant="default">
          {t('linkLeave')}
        </Button>
      )}
    </SignInFrame>
  );
}
