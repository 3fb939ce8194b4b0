import { Button } from '@mantine/core';
import { CircleAlert } from 'lucide-react';
import { Suspense, type ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { Outlet, useLocation } from 'react-router';
import { useTranslations } from 'use-intl';
import { Empty, Loading } from '../ui/states.js';

/** A page's code fails to load when the network is down, or the server was upgraded meanwhile. */
export function PageBoundary(): ReactNode {
  const t = useTranslations('navigation');
  const { pathname } = useLocation();
  const fallback = (
    <Empty icon={CircleAlert} title={t('crashed')}>
      <Button onClick={() => location.reload()}>{t('reload')}</Button>
    </Empty>
  );
  return (
    <ErrorBoundary fallback={fallback} resetKeys={[pathname]}>
      <Suspense fallback={<Loading />}>
        <Outlet />
      </Suspense>
    </ErrorBoundary>
  );
}
