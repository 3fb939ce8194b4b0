import type { Device } from '@catraca/api-client';
import { Alert, Group, Text, TextInput } from '@mantine/core';
import { Plus, TabletSmartphone } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useFormatter, useNow, useTranslations } from 'use-intl';
import { api } from '../api/client.js';
import { useAction, usePagedList } from '../api/queries.js';
import { Form } from '../forms/form.js';
import { RoomCode } from '../rooms/names.js';
import { PagedTable } from '../ui/data-table.js';
import { ConfirmButton, DialogButton } from '../ui/dialog.js';
import { PageHeader } from '../ui/layout.js';
import { Empty } from '../ui/states.js';
import { GrantForm } from './grant-form.js';

const REFRESH_MS = 30_000;
/** A device that works is heard every minute. */
const SILENT_MS = 300_000;

function RenameForm({ device, close }: { device: Device; close: () => void }): ReactNode {
  const t = useTranslations('access');
  const [name, setName] = useState(device.name);
  const { id, version } = device;
  const renaming = useAction(() =>
    api.patch('/devices/{id}', { path: { id }, version, body: { name } }),
  );
  const submit = (): void => renaming.mutate(undefined, { onSuccess: close });
  return (
    <Form onSubmit={submit} onCancel={close} sending={renaming}>
      <TextInput
        label={t('name')}
        required
        maxLength={200}
        data-autofocus
        value={name}
        onChange={(event) => setName(event.target.value)}
      />
    </Form>
  );
}

function LastHeard({ lastSeenAt }: Device): ReactNode {
  const t = useTranslations('access');
  const format = useFormatter();
  const now = useNow({ updateInterval: REFRESH_MS }).getTime();
  if (!lastSeenAt) return t('neverHeard');
  const time = Date.parse(lastSeenAt);
  const look = now - time > SILENT_MS ? { c: 'red', fw: 600 } : {};
  return (
    <Text span inherit {...look}>
      {now - time < 60_000 ? t('justNow') : format.relativeTime(time, now)}
    </Text>
  );
}

/** A kiosk keeps scans only while it cannot reach the server, so silence is all that shows of them. */
function SilenceWarning({ lastSeenAt }: Device): ReactNode {
  const t = useTranslations('access');
  const format = useFormatter();
  const now = useNow({ updateInterval: REFRESH_MS }).getTime();
  if (!lastSeenAt || now - Date.parse(lastSeenAt) <= SILENT_MS) return null;
  const time = format.dateTime(new Date(lastSeenAt), 'moment');
  return <Alert color="red">{t('silentKiosk', { time })}</Alert>;
}

function Actions(device: Device): ReactNode {
  const t = useTranslations('access');
  const { id, name, role } = device;
  return (
    <Group gap="xs" justify="flex-end">
      <DialogButton label={t('rename')} variant="subtle" size="compact-sm">
        {(close) => <RenameForm device={device} close={close} />}
      </DialogButton>
      <ConfirmButton
        label={t('unpair')}
        size="compact-sm"
        consequence={t(role === 'kiosk' ? 'unpairKiosk' : 'revokeConsequence', { name })}
        details={role === 'kiosk' && <SilenceWarning {...device} />}
        act={() => api.delete('/tokens/{id}', { path: { id } })}
      />
    </Group>
  );
}

export default function DevicesPage(): ReactNode {
  const t = useTranslations('access');
  const shared = useTranslations();
  const devices = usePagedList('/devices', { refetchInterval: REFRESH_MS });
  const kindOf = ({ roomId }: Device): ReactNode =>
    roomId ? (
      <>
        {shared('roles.kiosk')} · <RoomCode id={roomId} />
      </>
    ) : (
      t('sign')
    );
  return (
    <>
      <PageHeader title={shared('navigation.devices')} description={t('devicesHint')}>
        <DialogButton label={t('pairDevice')} leftSection={<Plus size={16} />}>
          {(close) => <GrantForm kinds={['kiosk', 'sign']} close={close} />}
        </DialogButton>
      </PageHeader>
      <PagedTable
        query={devices}
        empty={<Empty icon={TabletSmartphone} title={t('noDevices')} description={t('noneHint')} />}
        columns={[
          { title: t('name'), cell: (it) => it.name },
          { title: t('kind'), cell: kindOf },
          { title: t('lastHeard'), cell: (it) => <LastHeard {...it} /> },
          { title: shared('common.actions'), isActions: true, cell: (it) => <Actions {...it} /> },
        ]}
      />
    </>
  );
}
