import type { Room } from '@catraca/api-client';
import { Checkbox, Group, NativeSelect, Stack, Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { TabletSmartphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { api } from '../api/client.js';
import { useAction, useFullList } from '../api/queries.js';
import { Form } from '../forms/form.js';
import { METHODS, type Method } from '../kiosk/scan.js';
import { BuildingSelect } from '../live/building-select.js';
import { RoomSelect } from '../rooms/names.js';
import { issueLink } from '../session/sign-in.js';
import { withQuery } from '../ui/address-state.js';
import { DialogButton } from '../ui/dialog.js';
import { IssuedLink, Secret } from './secret.js';

const KINDS = ['staff', 'kiosk', 'sign', 'viewer', 'admin'] as const;

interface Values {
  kind: (typeof KINDS)[number];
  name: string;
  roomId: string;
  methods: Method[];
  building: string;
  asToken: boolean;
}

/** A corridor sign is a viewer whose link opens on the sign. */
function issue(values: Values): Promise<{ url: string; expiresAt: string } | { token: string }> {
  const { kind, name, roomId, building, asToken } = values;
  if (kind === 'sign') return issueLink({ role: 'viewer', name }, withQuery('/sign', { building }));
  const methods = values.methods.length < METHODS.length ? values.methods : undefined;
  const grant = { role: kind, name, ...(kind === 'kiosk' && { roomId, methods }) };
  return asToken ? api.post('/tokens', { body: grant }) : issueLink(grant);
}

/** With `kioskOf`, it only pairs a kiosk with that room. */
export function GrantForm({ kioskOf, close }: { kioskOf?: Room; close: () => void }): ReactNode {
  const t = useTranslations('access');
  const roles = useTranslations('roles');
  const methodNames = useTranslations('methods');
  const rooms = useFullList('/rooms', { enabled: !kioskOf });
  const form = useForm<Values>({
    initialValues: {
      kind: kioskOf ? 'kiosk' : 'staff',
      name: kioskOf?.code ?? '',
      roomId: kioskOf?.id ?? '',
      methods: [...METHODS],
      building: '',
      asToken: false,
    },
    validate: {
      methods: (chosen, { kind }) =>
        kind === 'kiosk' && chosen.length === 0 ? t('noMethod') : null,
    },
  });
  const { kind, building } = form.values;
  const issuing = useAction(issue);
  const issued = issuing.data;

  if (issued && 'url' in issued) return <IssuedLink {...issued} />;
  if (issued) {
    return (
      <Stack>
        <Text size="sm">{t('tokenHint')}</Text>
        <Secret label={t('token')} value={issued.token} />
      </Stack>
    );
  }
  return (
    <Form
      submitLabel={t('create')}
      onSubmit={() => !form.validate().hasErrors && issuing.mutate(form.values)}
      onCancel={close}
      sending={issuing}
    >
      {!kioskOf && (
        <NativeSelect
          label={t('kind')}
          description={t(`may_${kind}`)}
          data={KINDS.map((value) => ({
            value,
            label: value === 'sign' ? t('sign') : roles(value),
          }))}
          data-autofocus
          {...form.getInputProps('kind')}
        />
      )}
      {kind === 'kiosk' && !kioskOf && <RoomSelect {...form.getInputProps('roomId')} />}
      {kind === 'kiosk' && (
        <Checkbox.Group
          label={t('methods')}
          description={t('methodsHint')}
          {...form.getInputProps('methods')}
        >
          <Group my="xs">
            {METHODS.map((value) => (
              <Checkbox key={value} value={value} label={methodNames(value)} />
            ))}
          </Group>
        </Checkbox.Group>
      )}
      {kind === 'sign' && (
        <BuildingSelect
          label={t('building')}
          rooms={rooms.data}
          value={building}
          onChange={(value) => form.setFieldValue('building', value)}
        />
      )}
      <TextInput
        label={t('name')}
        description={t('nameHint')}
        required
        maxLength={200}
        {...form.getInputProps('name')}
      />
      {kind !== 'sign' && (
        <Checkbox
          label={t('asToken')}
          description={t('asTokenHint')}
          {...form.getInputProps('asToken', { type: 'checkbox' })}
        />
      )}
    </Form>
  );
}

export function PairButton({ room }: { room: Room }): ReactNode {
  const t = useTranslations('rooms');
  return (
    <DialogButton label={t('pair')} variant="default" leftSection={<TabletSmartphone size={16} />}>
      {(close) => <GrantForm kioskOf={room} close={close} />}
    </DialogButton>
  );
}
