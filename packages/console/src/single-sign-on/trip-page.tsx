import { ApiError, isRefusal, type Reply } from '@catraca/api-client';
import { Alert, Button, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Link, Navigate, useLocation, useParams } from 'react-router';
import { useTranslations } from 'use-intl';
import { api } from '../api/client.js';
import { useServerText } from '../i18n/server-text.js';
import { SignInFrame } from '../session/pages.js';
import { currentSession } from '../session/session.js';
import { adoptSession } from '../session/sign-in.js';
import { Hint } from '../ui/layout.js';
import { ErrorNote, Loading } from '../ui/states.js';
import { ClaimsTable } from './claims-table.js';
import { rememberSignOn } from './sign-out.js';
import { leaveForProvider, takeTrip, type Trip } from './trip.js';

type Tested = Reply<'/single-sign-on/test', 'post'>;

/** With none of its optional fields, it is over and the person is signed in. */
interface Ending {
  trip: Trip;
  tested?: Tested;
  error?: Error;
}

/** Resolves to nothing when the browser is on its way to the provider. */
async function start(query: URLSearchParams): Promise<Ending | undefined> {
  const to = query.get('to') ?? '';
  const purpose = query.has('resume') ? 'resume' : 'sign-in';
  const trip: Trip = { purpose, to: /^\/\w/.test(to) ? to : '/' };
  const session = currentSession();
  if (session && !session.isExpired) return { trip };
  return leaveForProvider(trip).then(
    () => undefined,
    (error: Error) => ({ trip, error }),
  );
}

async function finish(answer: string): Promise<Ending> {
  const { attempt, ...trip } =
    takeTrip() ?? ({ purpose: 'sign-in', to: '/', attempt: '' } as const);
  const body = { attempt, answer };
  try {
    if (trip.purpose === 'test')
      return { trip, tested: await api.post('/single-sign-on/test', { body }) };
    const { idToken } = await api.post('/single-sign-on/finish', { body });
    await adoptSession();
    rememberSignOn(idToken);
    if (trip.purpose === 'resume') close();
    return { trip };
  } catch (error) {
    return { trip, error: error as Error };
  }
}

function Leave({ to, label }: { to: string; label: string }): ReactNode {
  return (
    <Button component={Link} to={to} replace variant="default">
      {label}
    </Button>
  );
}

function Failure({ trip, error }: { trip: Trip; error: Error }): ReactNode {
  const t = useTranslations();
  // The provider would otherwise answer with the same account, without asking.
  const isRefused =
    error instanceof ApiError && error.status === 403 && !isRefusal(error, 'sign_on_denied');
  const retry = useMutation({ mutationFn: (another: boolean) => leaveForProvider(trip, another) });
  return (
    <SignInFrame title={t('signOn.failed')}>
      <ErrorNote error={retry.error ?? error} />
      <Button loading={retry.isPending} onClick={() => retry.mutate(false)}>
        {t('common.retry')}
      </Button>
      {isRefused && (
        <Button variant="default" onClick={() => retry.mutate(true)}>
          {t('signOn.anotherAccount')}
        </Button>
      )}
      {trip.purpose !== 'resume' && <Leave to={trip.to} label={t('signOn.leave')} />}
    </SignInFrame>
  );
}

function TestResult({ role, refusal, ...received }: Tested): ReactNode {
  const t = useTranslations();
  const say = useServerText();
  return (
    <SignInFrame title={t('signOn.tested')}>
      {role && <Alert color="green">{t('signOn.wouldBe', { role: t(`roles.${role}`) })}</Alert>}
      {refusal && <Alert color="red">{say(refusal.message, refusal)}</Alert>}
      <ClaimsTable {...received} />
      <Hint>{t('signOn.testedHint')}</Hint>
      <Leave to="/single-sign-on" label={t('signOn.back')} />
    </SignInFrame>
  );
}

/** The way to the provider (`start`), back from it (`return`), and out without it (`signed-out`). */
export default function TripPage(): ReactNode {
  const t = useTranslations('signOn');
  const { step } = useParams();
  const { search } = useLocation();
  const [ending, setEnding] = useState<Ending>();
  const hasBegun = useRef(false);
  useEffect(() => {
    if (hasBegun.current || step === 'signed-out') return;
    hasBegun.current = true;
    void (step === 'return' ? finish(search) : start(new URLSearchParams(search))).then(setEnding);
  }, [step, search]);

  if (step === 'signed-out') {
    return (
      <SignInFrame title={t('signedOut')}>
        <Alert color="yellow">{t('stillAtProvider')}</Alert>
        <Leave to="/" label={t('leave')} />
      </SignInFrame>
    );
  }
  if (!ending) {
    return (
      <SignInFrame title={t('signingIn')}>
        <Loading />
      </SignInFrame>
    );
  }
  const { trip, error, tested } = ending;
  if (error) return <Failure trip={trip} error={error} />;
  if (tested) return <TestResult {...tested} />;
  if (trip.purpose !== 'resume') return <Navigate to={trip.to} replace />;
  return (
    <SignInFrame title={t('resumed')}>
      <Text>{t('resumedHint')}</Text>
    </SignInFrame>
  );
}
