import { Alert, Button, Group, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { Siren } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link, useMatch } from 'react-router';
import { useTranslations } from 'use-intl';
import { readKeptList } from '../evacuation/device-store.js';
import { Hint } from '../ui/layout.js';
import classes from './expired.module.css';
import { endSession, useSession } from './session.js';
import { SignInCard, SignInForm } from './sign-in-form.js';

const open = (dialog: HTMLDialogElement | null): void => {
  if (dialog?.isConnected && !dialog.open) dialog.showModal();
};

/** The browser's own dialog, because it goes above the console's, which keep what was typed in them. */
function Cover({ onOpenList }: { onOpenList: () => void }): ReactNode {
  const t = useTranslations('session');
  const hasAccount = Boolean(useSession()?.me.userId);
  const kept = useQuery({ queryKey: ['kept evacuation'], queryFn: readKeptList, gcTime: 0 });
  return (
    <dialog
      ref={open}
      className={classes.cover}
      aria-label={t('expired')}
      onCancel={(event) => event.preventDefault()}
      onClose={(event) => open(event.currentTarget)}
    >
      <SignInCard title={t('expired')}>
        {kept.data && (
          <Button
            component={Link}
            to="/evacuation"
            color="red"
            leftSection={<Siren size={16} />}
            onClick={onOpenList}
          >
            {t('openKeptList')}
          </Button>
        )}
        <Text>{t('expiredHint')}</Text>
        <SignInForm isResuming />
        {!hasAccount && <Hint>{t('expiredNeedsLink')}</Hint>}
        <Button variant="default" onClick={() => endSession('signed-out')}>
          {t('signOut')}
        </Button>
      </SignInCard>
    </dialog>
  );
}

/** Covers every page but the evacuation list, which an alarm cannot wait for. */
export function Expired(): ReactNode {
  const t = useTranslations('session');
  const isOnList = useMatch('/evacuation');
  const [isAsked, setAsked] = useState(false);
  if (!isOnList || isAsked) return <Cover onOpenList={() => setAsked(false)} />;
  return (
    <Alert color="yellow" radius={0} className="screen-only">
      <Group justify="space-between">
        {t('expiredList')}
        <Button size="xs" variant="default" onClick={() => setAsked(true)}>
          {t('signInAgain')}
        </Button>
      </Group>
    </Alert>
  );
}
