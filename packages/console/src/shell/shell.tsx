import type { Caller } from '@catraca/api-client';
import { Anchor, Burger, Button, Group, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { LogOut } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Link, Outlet, useLocation } from 'react-router';
import { useTranslations } from 'use-intl';
import { LanguageSwitch } from '../i18n/translations.js';
import { RetentionNotice } from '../retention/retention-notice.js';
import type { PageRoute } from '../routes.js';
import { signOut } from '../session/sign-out.js';
import { Brand } from '../ui/layout.js';
import { Navigation } from './navigation.js';
import classes from './shell.module.css';

export function Shell({ me, routes }: { me: Caller; routes: PageRoute[] }): ReactNode {
  const t = useTranslations();
  const [isMenuOpen, setMenuOpen] = useState(false);
  const limits = me.buildings ?? me.connections;
  const main = useRef<HTMLElement>(null);
  const signingOut = useMutation({ mutationFn: signOut });
  const { pathname } = useLocation();
  useEffect(() => void scrollTo(0, 0), [pathname]);

  return (
    <div className={classes.shell}>
      <header className={`${classes.side} screen-only`} data-open={isMenuOpen || undefined}>
        <Button className={classes.skip} onClick={() => main.current?.focus()}>
          {t('navigation.skip')}
        </Button>
        <Group justify="space-between" px="xs">
          <Brand />
          <Burger
            className={classes.burger}
            size="sm"
            opened={isMenuOpen}
            aria-label={t('navigation.menu')}
            aria-expanded={isMenuOpen}
            onClick={() => setMenuOpen(!isMenuOpen)}
          />
        </Group>
        <Navigation routes={routes} onFollow={() => setMenuOpen(false)} />
        <div className={classes.account}>
          <Anchor
            component={Link}
            to="/account"
            title={t('people.account')}
            display="block"
            size="sm"
            fw={600}
            px="xs"
            truncate
            onClick={() => setMenuOpen(false)}
          >
            {me.name === 'admin' ? t('roles.admin') : me.name}
          </Anchor>
          {limits && (
            <Text size="xs" c="dimmed" px="xs" lineClamp={3}>
              {t('roles.limitedTo', { names: limits.join(', ') })}
            </Text>
          )}
          <Group justify="space-between" gap={0} mt={6}>
            <LanguageSwitch />
            <Button
              variant="subtle"
              color="gray"
              size="compact-sm"
              leftSection={<LogOut size={16} />}
              loading={signingOut.isPending}
              onClick={() => signingOut.mutate()}
            >
              {t('session.signOut')}
            </Button>
          </Group>
        </div>
      </header>
      <main ref={main} tabIndex={-1} className={classes.main}>
        {me.role === 'admin' && <RetentionNotice />}
        <Outlet />
      </main>
    </div>
  );
}
