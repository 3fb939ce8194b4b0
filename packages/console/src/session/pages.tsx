import { ApiError } from '@catraca/api-client';
import { Alert, Button, Code, Text } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useSyncExternalStore, type PropsWithChildren, type ReactNode } from 'react';
import { Link, useNavigate, useParams, useSearchParams } from 'react-router';
import { useTranslations } from 'use-intl';
import { countWaiting } from '../kiosk/scan-store.js';
import { Hint } from '../ui/layout.js';
import { ErrorNote } from '../ui/states.js';
import { lastEnding, onSessionChange, useSession } from './session.js';
import { SignInCard, SignInForm } from './sign-in-form.js';
import { signInWithCode } from './sign-in.js';

/** The frame of the pages that are shown before signing in. */
export function SignInFrame({ title, children }: PropsWithChildren<{ title: string }>): ReactNode {
  useDocumentTitle(`${title} · Catraca`);
  return (
    <main>
      <SignInCard title={title}>{children}</SignInCard>
    </main>
  );
}

function WhySignedOut(): ReactNode {
  const t = useTranslations('session');
  const ending = useSyncExternalStore(onSessionChange, lastEnding);
  if (!ending || ending.cause === 'signed-out') return null;
  if (ending.cause === 'unheard') return <Alert color="yellow">{t('unheard')}</Alert>;
  return <Alert color="yellow">{t(ending.me?.userId ? 'ended' : 'revoked')}</Alert>;
}

/** What a kiosk that was unpaired from elsewhere still holds. */
function KeptScans(): ReactNode {
  const t = useTranslations('session');
  const { data: count } = useQuery({ queryKey: ['kept scans'], queryFn: countWaiting, gcTime: 0 });
  return count ? <Alert color="red">{t('scansKept', { count })}</Alert> : null;
}

export function SignInPage(): ReactNode {
  const t = useTranslations('session');
  return (
    <SignInFrame title={t('signIn')}>
      <WhySignedOut />
      <KeptScans />
      <SignInForm />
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
