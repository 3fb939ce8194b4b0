import { Button, Divider } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import { useTranslations } from 'use-intl';
import { useGet } from '../api/queries.js';
import { withQuery } from '../ui/address-state.js';
import { ErrorNote } from '../ui/states.js';
import { leaveForProvider } from './trip.js';

/** Nothing without a provider. `isResuming`: this window holds typed forms, so another one goes. */
export function SingleSignOnButton({ isResuming }: { isResuming: boolean }): ReactNode {
  const t = useTranslations();
  const { pathname, search } = useLocation();
  const to = pathname + search;
  const publicUrl = useGet('/single-sign-on').data?.publicUrl;
  const leaving = useMutation({ mutationFn: () => leaveForProvider({ purpose: 'sign-in', to }) });
  if (!publicUrl) return null;

  const start = `${publicUrl}/#/single-sign-on/start`;
  function press(): void {
    if (isResuming) open(withQuery(start, { resume: 1 }));
    // The provider returns to the public address, whose storage this one does not share.
    else if (location.origin !== publicUrl) location.assign(withQuery(start, { to }));
    else leaving.mutate();
  }
  return (
    <>
      <Button size="md" px="xs" loading={leaving.isPending} onClick={press}>
        {t('signOn.button')}
      </Button>
      <ErrorNote error={leaving.error} />
      <Divider label={t('session.or')} />
    </>
  );
}
