import { ApiError } from '@catraca/api-client';
import { Alert, Button, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, useNavigate, useParams, useSearchParams } from 'react-router';
import { useTranslations } from 'use-intl';
import { ErrorNote } from '../ui/states.js';
import { useSession } from './session.js';
import { SignInFrame } from './sign-in-frame.js';
import { signInWithCode } from './sign-in.js';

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
