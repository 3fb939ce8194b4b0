import type { Caller } from '@catraca/api-client';
import { Button } from '@mantine/core';
import { CircleAlert, Compass } from 'lucide-react';
import { lazy, Suspense, type ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { Link, Navigate, Outlet, Route, Routes, useLocation } from 'react-router';
import { useTranslations } from 'use-intl';
import { OperatorHome } from '../projects/operator-home.js';
import { ROUTES, type PageRoute } from '../routes.js';
import { NewPasswordPage } from '../session/new-password-page.js';
import { LinkPage, SignInPage } from '../session/pages.js';
import { personOf, useSession } from '../session/session.js';
import { SignedIn } from '../session/signed-in.js';
import { Empty, Loading } from '../ui/states.js';
import { Shell } from './shell.js';

const TripPage = lazy(() => import('../single-sign-on/trip-page.js'));

/** A page's code fails to load when the network is down, or the server was upgraded meanwhile. */
function PageBoundary(): ReactNode {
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

function NotFound(): ReactNode {
  const t = useTranslations('navigation');
  return (
    <Empty icon={Compass} title={t('notFound')} description={t('notFoundHint')}>
      <Button component={Link} to="/">
        {t('home')}
      </Button>
    </Empty>
  );
}

const toRoute = ({ path, page: Page }: PageRoute): ReactNode => (
  <Route key={path} path={path} element={<Page />} />
);

function routesOf(me: Caller): ReactNode {
  const allowed = ROUTES.filter(({ roles }) => roles.includes(me.role));
  const home = <Navigate to={allowed[0]?.path.replace('/*', '') ?? '/'} replace />;
  const framed = allowed.filter(({ bare }) => !bare);
  return (
    <>
      <Route index element={me.role === 'operator' ? <OperatorHome /> : home} />
      <Route element={<PageBoundary />}>{allowed.filter(({ bare }) => bare).map(toRoute)}</Route>
      <Route element={<Shell me={me} routes={framed} />}>
        <Route element={<PageBoundary />}>
          {framed.map(toRoute)}
          <Route path="*" element={allowed[0]?.bare ? home : <NotFound />} />
        </Route>
      </Route>
    </>
  );
}

export function Pages(): ReactNode {
  const session = useSession();
  return (
    <Routes>
      <Route path="/sign-in/:code" element={<LinkPage />} />
      <Route path="/new-password/:code" element={<NewPasswordPage />} />
      <Route element={<PageBoundary />}>
        <Route path="/single-sign-on/:step" element={<TripPage />} />
      </Route>
      {session ? (
        // With the key, what one person typed is never shown to the next.
        <Route element={<SignedIn key={personOf(session.me)} {...session} />}>
          {routesOf(session.me)}
        </Route>
      ) : (
        <Route path="*" element={<SignInPage />} />
      )}
    </Routes>
  );
}
