import { ActionIcon, Card, Group, SegmentedControl, Text, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import { Settings, WifiOff } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { useMatch, useNavigate } from 'react-router';
import { useTranslations } from 'use-intl';
import { useResource } from '../api/queries.js';
import type { Room } from '../api/resources.js';
import { LanguageSwitch } from '../i18n/language-switch.js';
import { Camera } from '../qr/camera.js';
import { QrCode } from '../qr/qr-code.js';
import { useSession } from '../session/session.js';
import { useWakeLock } from '../ui/wake-lock.js';
import { Keypad } from './keypad.js';
import classes from './kiosk.module.css';
import { LinkStatus } from './link-status.js';
import { usePreferences } from './preferences.js';
import { identifierOf, type Direction } from './scan.js';
import { ServerClock } from './server-clock.js';
import { SettingsDialog } from './settings-dialog.js';
import { useDoor } from './use-door.js';
import { useLink } from './use-link.js';
import { VerdictBanner } from './verdict-banner.js';

const ROOM_POLL_MS = 15_000;
const clock = new ServerClock(localStorage);

/** Keeps the app's files for a start with no network, and asks the browser not to evict the queue. */
function prepareForOutages(): void {
  if (!isSecureContext) return;
  void Promise.allSettled([
    navigator.serviceWorker.register('/sw.js'),
    navigator.storage.persist(),
  ]);
}

export default function KioskPage(): ReactNode {
  const t = useTranslations('kiosk');
  const me = useSession()?.me;
  const roomId = me?.roomId ?? '';
  const [{ direction: usualDirection, reader, camera, hidesSettings }] = usePreferences();
  const room = useResource<Room>(`/rooms/${roomId}`, { refetchInterval: ROOM_POLL_MS });
  const link = useLink(roomId, clock);
  const door = useDoor({
    roomId,
    usualDirection,
    clock,
    isOffline: link.isOffline,
    onVerdict: ({ kind }) => (kind === 'saved' ? link.refresh() : void room.refetch()),
  });
  const navigate = useNavigate();
  const isInSettings = useMatch('/kiosk/settings');
  const title = room.data?.code ?? me?.name ?? '';
  const free = room.data && Math.max(0, room.data.capacity - room.data.occupancy);
  useDocumentTitle(`${title} · Catraca`);
  useWakeLock();
  useEffect(prepareForOutages, []);

  return (
    <main className={classes.kiosk}>
      <header>
        <Group gap="md" align="baseline" miw={0}>
          <Title order={1}>{title}</Title>
          {free !== undefined && !link.isOffline && (
            <Text c="dimmed" size="lg">
              {t('seatsFree', { count: free })}
            </Text>
          )}
        </Group>
        <Group gap="xs">
          <LinkStatus {...link} />
          <LanguageSwitch />
          {!hidesSettings && (
            <ActionIcon
              variant="subtle"
              color="gray"
              size="lg"
              aria-label={t('settings')}
              onClick={() => void navigate('/kiosk/settings')}
            >
              <Settings size={20} />
            </ActionIcon>
          )}
        </Group>
      </header>
      <VerdictBanner {...door} />
      <div className={classes.ways}>
        <Card>
          <SegmentedControl<Direction>
            size="xl"
            color="teal"
            fullWidth
            aria-label={t('direction')}
            data={(['in', 'out'] as const).map((value) => ({ value, label: t(value) }))}
            value={door.direction}
            onChange={door.choose}
          />
          <Keypad reader={reader} onScan={door.scan} />
        </Card>
        {camera !== 'off' && (
          <Card className={classes.way}>
            <Title order={2}>{t('showBadge')}</Title>
            <Camera facing={camera} onCode={(text) => door.scan(identifierOf(text, 'QR_CODE'))} />
          </Card>
        )}
        <Card className={classes.way}>
          <Title order={2}>{t('scanWithPhone')}</Title>
          {link.doorCode && <QrCode text={link.doorCode} label={t('doorCode')} />}
          {link.isOffline && (
            <>
              <WifiOff size={48} />
              <Text c="dimmed">{t('noDoorCode')}</Text>
            </>
          )}
        </Card>
      </div>
      {isInSettings && <SettingsDialog link={link} close={() => void navigate('/kiosk')} />}
    </main>
  );
}
