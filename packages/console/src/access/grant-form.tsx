import type { Room } from '@catraca/api-client';
import { Checkbox, Group, NativeSelect, Stack, Text, TextInput } from '@mantine/core';
import { useForm, type UseFormReturnType } from '@mantine/form';
import { TabletSmartphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useAction, useFullList } from '../api/queries.js';
import { Form } from '../forms/form.js';
import { METHODS } from '../kiosk/scan.js';
import { BuildingSelect } from '../live/building-select.js';
import { RoomSelect } from '../rooms/names.js';
import { DialogButton } from '../ui/dialog.js';
import { Hint } from '../ui/layout.js';
import { HTTP_METHODS, issue, isToken, KINDS, type Kind, type Values } from './grant.js';
import { BuildingChoices, Choices, ConnectionChoices } from './scope-fields.js';
import { IssuedLink, Secret } from './secret.js';

const LIFETIMES_IN_DAYS = [1, 7, 30, 90, 365];

interface Props {
  /** With it, the form only pairs a kiosk with that room. */
  kioskOf?: Room;
  kinds?: readonly [Kind, ...Kind[]];
  initial?: Partial<Values>;
  close: () => void;
}

function GatewayFields({ form }: { form: UseFormReturnType<Values> }): ReactNode {
  const t = useTranslations('access');
  return (
    <>
      <ConnectionChoices description={null} {...form.getInputProps('connections')} />
      <Choices
        label={t('httpMethods')}
        description={t('httpMethodsHint')}
        names={HTTP_METHODS}
        {...form.getInputProps('httpMethods')}
      />
      <TextInput
        label={t('share')}
        description={t('shareHint')}
        type="number"
        min={1}
        max={100}
        {...form.getInputProps('sharePercent')}
      />
    </>
  );
}

export function GrantForm({ kioskOf, kinds = KINDS, initial, close }: Props): ReactNode {
  const t = useTranslations('access');
  const roles = useTranslations('roles');
  const methodNames = useTranslations('methods');
  const rooms = useFullList('/rooms', { enabled: !kioskOf });
  const form = useForm<Values>({
    initialValues: {
      kind: kioskOf ? 'kiosk' : kinds[0],
      name: kioskOf?.code ?? '',
      roomId: kioskOf?.id ?? '',
      methods: [...METHODS],
      building: '',
      buildings: [],
      connections: [],
      httpMethods: [],
      sharePercent: '',
      asToken: false,
      days: '',
      ...initial,
    },
    validate: {
      methods: (chosen, { kind }) =>
        kind === 'kiosk' && chosen.length === 0 ? t('noMethod') : null,
      connections: (chosen, { kind }) =>
        kind === 'gateway' && chosen.length === 0 ? t('noMethod') : null,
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
          data={kinds.map((value) => ({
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
      {kind === 'staff' && <BuildingChoices {...form.getInputProps('buildings')} />}
      {kind === 'operator' && <ConnectionChoices {...form.getInputProps('connections')} />}
      {kind === 'gateway' && <GatewayFields form={form} />}
      <TextInput
        label={t('name')}
        description={t('nameHint')}
        required
        maxLength={200}
        {...form.getInputProps('name')}
      />
      {kind !== 'sign' && kind !== 'gateway' && (
        <Checkbox
          label={t('asToken')}
          description={t('asTokenHint')}
          {...form.getInputProps('asToken', { type: 'checkbox' })}
        />
      )}
      {isToken(form.values) ? (
        <NativeSelect
          label={t('expires')}
          data={[
            { value: '', label: t('never') },
            ...LIFETIMES_IN_DAYS.map((days) => ({
              value: `${days}`,
              label: t('inDays', { days }),
            })),
          ]}
          {...form.getInputProps('days')}
        />
      ) : (
        ['staff', 'operator', 'admin'].includes(kind) && <Hint>{t('linkIsBrief')}</Hint>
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
