import { Alert, Checkbox, Group, NativeSelect, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { endSession } from '../session/session.js';
import { ConfirmButton, Dialog } from '../ui/dialog.js';
import { ErrorNote } from '../ui/states.js';
import { usePreferences, type Preferences } from './preferences.js';
import { RejectedScans } from './rejected-scans.js';
import type { Link } from './use-link.js';

type Choice = 'direction' | 'reader' | 'camera';

export function SettingsDialog({ link, close }: { link: Link; close: () => void }): ReactNode {
  const t = useTranslations();
  const [preferences, change] = usePreferences();
  const { waiting = 0, ofOtherRooms = 0 } = link.backlog ?? {};

  const labelOf = (name: Choice): string => t(`kiosk.setting_${name}`);
  const choice = <Name extends Choice>(
    name: Name,
    options: [Preferences[Name], string][],
  ): ReactNode => (
    <NativeSelect
      label={labelOf(name)}
      data={options.map(([value, label]) => ({ value, label }))}
      value={preferences[name]}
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
        <ErrorNote error={link.uploadError} />
        <RejectedScans />
        {choice('direction', [
          ['in', t('kiosk.in')],
          ['out', t('kiosk.out')],
        ])}
        {choice('reader', [
          ['CARD', t('methods.CARD')],
          ['MATRICULA', t('methods.MATRICULA')],
          ['CPF', t('methods.CPF')],
        ])}
        {choice('camera', [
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
            act={() => Promise.resolve(endSession('signed-out'))}
          />
        </Group>
      </Stack>
    </Dialog>
  );
}
