import { Alert, Button, Checkbox, Group, Input, NativeSelect, Stack } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useFormatter, useTranslations } from 'use-intl';
import { useAction } from '../api/queries.js';
import { useServerText } from '../i18n/server-text.js';
import { unpair } from '../session/sign-out.js';
import { ConfirmButton, Dialog } from '../ui/dialog.js';
import { ErrorNote, ListAlert } from '../ui/states.js';
import { CardFormatText } from './card-format-dialog.js';
import { useMethods, usePreferences, type Preferences } from './preferences.js';
import { forgetRejected, rejectedScans } from './scan-store.js';
import type { Network } from './use-network.js';

type Choice = 'direction' | 'reader' | 'camera';

function RejectedScans(): ReactNode {
  const t = useTranslations();
  const format = useFormatter();
  const say = useServerText();
  const { data: scans = [] } = useQuery({
    queryKey: ['kiosk', 'rejected'],
    queryFn: rejectedScans,
  });
  const forgetting = useAction(forgetRejected);
  const items = scans.map((scan) => {
    const when = `${format.dateTime(scan.scannedAt, 'moment')}, ${t(`kiosk.${scan.direction}`)}`;
    const who = `${t(`methods.${scan.identificationMethod}`)} ${scan.identificationValue}`;
    return `${when}, ${who}: ${say(scan.message, { code: scan.reason, ...scan })}`;
  });
  return (
    <ListAlert color="red" title={t('kiosk.rejected', { count: scans.length })} items={items}>
      <Button size="xs" variant="default" onClick={() => forgetting.mutate()}>
        {t('kiosk.forgetRejected')}
      </Button>
    </ListAlert>
  );
}

export function SettingsDialog(props: { network: Network; close: () => void }): ReactNode {
  const { network, close } = props;
  const t = useTranslations();
  const [preferences, change] = usePreferences();
  const { methods, typed, reader } = useMethods();
  const { cardFormat } = preferences;
  const { waiting = 0, ofOtherRooms = 0 } = network.backlog ?? {};

  const labelOf = (name: Choice): string => t(`kiosk.setting_${name}`);
  const choice = <Name extends Choice>(
    name: Name,
    options: [Preferences[Name], string][],
  ): ReactNode => (
    <NativeSelect
      label={labelOf(name)}
      data={options.map(([value, label]) => ({ value, label }))}
      value={{ ...preferences, reader }[name]}
      onChange={(event) => change({ [name]: event.target.value })}
    />
  );
  return (
    <Dialog title={t('kiosk.settings')} onClose={close}>
      <Stack>
        {!isSecureContext && <Alert color="yellow">{t('kiosk.insecure')}</Alert>}
        {ofOtherRooms > 0 && (
          <Alert color="yellow">{t('kiosk.ofOtherRooms', { count: ofOtherRooms })}</Alert>
        )}
        <ErrorNote error={network.uploadError} />
        <RejectedScans />
        {choice('direction', [
          ['in', t('kiosk.in')],
          ['out', t('kiosk.out')],
        ])}
        {typed.length > 0 &&
          choice(
            'reader',
            (['CARD', ...typed] as const).map((it) => [it, t(`methods.${it}`)]),
          )}
        {reader === 'CARD' && methods.includes('CARD') && (
          <Input.Wrapper
            label={t('kiosk.cardFormat')}
            labelElement="div"
            description={<CardFormatText format={cardFormat} />}
          >
            <Group gap="xs" mt="xs">
              <Button component={Link} to="/kiosk/card-format" variant="default">
                {t('kiosk.findFormat')}
              </Button>
              {cardFormat && (
                <Button variant="subtle" onClick={() => change({ cardFormat: null })}>
                  {t('kiosk.forgetFormat')}
                </Button>
              )}
            </Group>
          </Input.Wrapper>
        )}
        {methods.includes('QR_CODE') &&
          choice('camera', [
            ['off', t('kiosk.cameraOff')],
            ['user', t('kiosk.cameraFront')],
            ['environment', t('kiosk.cameraBack')],
          ])}
        <Checkbox
          label={t('kiosk.hideSettings')}
          description={t('kiosk.hideSettingsHint')}
          checked={preferences.hidesSettings}
          onChange={(event) => change({ hidesSettings: event.target.checked })}
        />
        <Group justify="flex-end">
          <ConfirmButton
            label={t('kiosk.unpair')}
            consequence={t('kiosk.unpairConsequence', { count: waiting })}
            act={() => network.uploadAll().then(unpair)}
          />
        </Group>
      </Stack>
    </Dialog>
  );
}
