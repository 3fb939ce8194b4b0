import { ActionIcon, Badge, Card, Group, SegmentedControl, Text, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import {
  CloudOff,
  CloudUpload,
  Nfc,
  ScanQrCode,
  Settings,
  TriangleAlert,
  Wifi,
  WifiOff,
} from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { useMatch, useNavigate } from 'react-router';
import { useTranslations } from 'use-intl';
import { useGet } from '../api/queries.js';
import { LanguageSwitch } from '../i18n/translations.js';
import { CLASSES_POLL_MS, useClassLines } from '../live/class-lines.js';
import { Camera } from '../qr/camera.js';
import { QrCode } from '../qr/qr-code.js';
import { useSession } from '../session/session.js';
import { prepareForOutages, useWakeLock } from '../ui/device.js';
import { CardFormatDialog } from './card-format-dialog.js';
import { convertCard } from './card-format.js';
import { Keypad, type KeypadHandle } from './keypad.js';
import classes from './kiosk.module.css';
import { useMethods, usePreferences } from './preferences.js';
import { ResultBanner } from './result-banner.js';
import { identifierOf, type Direction } from './scan.js';
import { ServerClock } from './server-clock.js';
import { SettingsDialog } from './settings-dialog.js';
import { useNetwork, type Network } from './use-network.js';
import { useReader } from './use-reader.js';
import { useScanner } from './use-scanner.js';

const ROOM_POLL_MS = 60_000;
const SEATS_POLL_MS = 15_000;
const clock = new ServerClock(localStorage);

function NetworkStatus({ isOffline, doorCode, backlog }: Network): ReactNode {
  const t = useTranslations('kiosk');
  const { waiting = 0, rejected = 0 } = backlog ?? {};
  return (
    <Group gap="xs" aria-live="polite">
      {isOffline && (
        <Badge size="lg" color="yellow" leftSection={<CloudOff size={16} />}>
          {t('offline')}
        </Badge>
      )}
      {doorCode && (
        <Badge size="lg" leftSection={<Wifi size={16} />}>
          {t('online')}
        </Badge>
      )}
      {waiting > 0 && (
        <Badge size="lg" color="yellow" leftSection={<CloudUpload size={16} />}>
          {t('waiting', { count: waiting })}
        </Badge>
      )}
      {rejected > 0 && (
        <Badge size="lg" color="red" leftSection={<TriangleAlert size={16} />}>
          {t('rejected', { count: rejected })}
        </Badge>
      )}
    </Group>
  );
}

/** Nothing is shown with no network, since the class may have ended or moved. */
function ClassLines({ roomId }: { roomId: string }): ReactNode {
  const path = { id: roomId };
  const { data, isError } = useGet('/rooms/{id}/classes', {
    path,
    refetchInterval: CLASSES_POLL_MS,
  });
  const lines = useClassLines()(isError ? undefined : data);
  if (lines.length === 0) return null;
  return (
    <div className={classes.timetable}>
      {lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
    </div>
  );
}

export default function KioskPage(): ReactNode {
  const t = useTranslations('kiosk');
  const me = useSession()?.me;
  const roomId = me?.roomId ?? '';
  const [{ direction: usualDirection, cardFormat, hidesSettings }] = usePreferences();
  const { methods, typed, reader, camera } = useMethods();
  const path = { id: roomId };
  const room = useGet('/rooms/{id}', { path, refetchInterval: ROOM_POLL_MS });
  const seats = useGet('/rooms/{id}/seats', { path, refetchInterval: SEATS_POLL_MS });
  const network = useNetwork(roomId, clock);
  const scanner = useScanner({
    roomId,
    methods,
    usualDirection,
    clock,
    isOffline: network.isOffline,
    onResult: ({ kind }) => (kind === 'saved' ? network.refresh() : void seats.refetch()),
  });
  const navigate = useNavigate();
  const isInSettings = useMatch('/kiosk/settings');
  const title = room.data?.code ?? me?.name ?? '';
  const isFindingFormat = useMatch('/kiosk/card-format');
  const keypad = useRef<KeypadHandle>(null);
  useReader((text) => {
    if (isFindingFormat) return;
    keypad.current?.reset();
    scanner.scan(identifierOf(reader === 'CARD' ? convertCard(text, cardFormat) : text, reader));
  });
  useDocumentTitle(`${title} · Catraca`);
  useWakeLock();
  useEffect(prepareForOutages, []);

  return (
    <main className={classes.kiosk}>
      <header>
        <Group gap="md" align="baseline" miw={0}>
          <Title order={1}>{title}</Title>
          {seats.data && !network.isOffline && (
            <Text c="dimmed" size="lg">
              {t(`seats_${seats.data.state}`, { free: seats.data.free })}
            </Text>
          )}
        </Group>
        <Group gap="xs">
          <NetworkStatus {...network} />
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
        {!network.isOffline && <ClassLines roomId={roomId} />}
      </header>
      <ResultBanner {...scanner} />
      <div className={classes.ways}>
        <Card>
          <SegmentedControl<Direction>
            size="xl"
            color="teal"
            fullWidth
            aria-label={t('direction')}
            data={(['in', 'out'] as const).map((value) => ({ value, label: t(value) }))}
            value={scanner.direction}
            onChange={scanner.choose}
          />
          {typed.length > 0 ? (
            <Keypad ref={keypad} methods={typed} scanner={scanner} />
          ) : (
            <div className={classes.reader}>
              {methods.includes('CARD') ? <Nfc /> : <ScanQrCode />}
            </div>
          )}
        </Card>
        {camera !== 'off' && (
          <Card className={classes.way}>
            <Title order={2}>{t('showBadge')}</Title>
            <Camera
              facing={camera}
              round={scanner.choices}
              onCode={(text) => scanner.scan(identifierOf(text, 'QR_CODE'))}
            />
          </Card>
        )}
        <Card className={classes.way}>
          <Title order={2}>{t('scanWithPhone')}</Title>
          {network.doorCode && <QrCode text={network.doorCode} label={t('doorCode')} />}
          {network.isOffline && (
            <>
              <WifiOff size={48} />
              <Text c="dimmed">{t('noDoorCode')}</Text>
            </>
          )}
        </Card>
      </div>
      {isInSettings && <SettingsDialog network={network} close={() => void navigate('/kiosk')} />}
      {isFindingFormat && <CardFormatDialog close={() => void navigate('/kiosk/settings')} />}
    </main>
  );
}
