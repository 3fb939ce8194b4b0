import { Alert, Button, Code, PasswordInput, Stack } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Hint } from '../ui/section.js';
import { ErrorNote } from '../ui/states.js';
import { revokedRole } from './session.js';
import { SignInFrame } from './sign-in-frame.js';
import { codeInLink, signInWithCode, signInWithToken } from './sign-in.js';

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
      <form
        onSubmit={(event) => {
          event.preventDefault();
          attempt.mutate(text.trim());
        }}
      >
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
