import { Checkbox, NativeSelect, TextInput } from '@mantine/core';
import { useId, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useWholeList } from '../api/queries.js';
import { ROOM_TYPES, type Room } from '../api/resources.js';
import { EditorForm } from '../forms/editor-form.js';
import { useEditor } from '../forms/use-editor.js';
import { buildingsOf } from '../live/building-select.js';
import { Tiles } from '../ui/tiles.js';
import { OpeningHoursField, useHoursText } from './opening-hours.js';

type Values = Pick<Room, 'code' | 'type' | 'timeZone' | 'closed' | 'doorCodeRequired'> & {
  capacity: string;
  building: string;
  openingHours: NonNullable<Room['openingHours']>;
};

const toValues = (room?: Room): Values => ({
  code: room?.code ?? '',
  capacity: String(room?.capacity ?? ''),
  building: room?.building ?? '',
  type: room?.type ?? 'CLASSROOM',
  timeZone: room?.timeZone ?? '',
  openingHours: room?.openingHours ?? [],
  closed: room?.closed ?? false,
  doorCodeRequired: room?.doorCodeRequired ?? false,
});

const toBody = (values: Values): Record<keyof Values, unknown> => ({
  ...values,
  capacity: Number(values.capacity),
  building: values.building.trim() || null,
  timeZone: values.timeZone || undefined,
  openingHours: values.openingHours.length > 0 ? values.openingHours : null,
});

export function RoomForm({ room, close }: { room?: Room; close: () => void }): ReactNode {
  const t = useTranslations('rooms');
  const hoursText = useHoursText();
  const buildingList = useId();
  const { data: rooms = [] } = useWholeList<Room>('/rooms');
  const editor = useEditor({ path: '/rooms', resource: room, toValues, toBody, onSaved: close });
  const { form } = editor;
  const field = (name: keyof Values): object => ({ label: t(name), ...form.getInputProps(name) });
  const zones = new Set([form.values.timeZone, 'UTC', ...Intl.supportedValuesOf('timeZone')]);
  return (
    <EditorForm
      editor={editor}
      labelOf={(name) => t(name)}
      describe={(it) => ({ type: t(it.type), openingHours: hoursText(it.openingHours) })}
      onCancel={close}
    >
      <Tiles min="14rem">
        <TextInput {...field('code')} required maxLength={64} placeholder="A-101" data-autofocus />
        <TextInput {...field('capacity')} required type="number" min={1} max={100_000} />
        <TextInput {...field('building')} maxLength={200} list={buildingList} />
        <NativeSelect
          {...field('type')}
          data={ROOM_TYPES.map((value) => ({ value, label: t(value) }))}
        />
      </Tiles>
      <datalist id={buildingList}>
        {buildingsOf(rooms).map((building) => (
          <option key={building} value={building} />
        ))}
      </datalist>
      <OpeningHoursField
        value={form.values.openingHours}
        error={form.errors.openingHours}
        onChange={(periods) => form.setFieldValue('openingHours', periods)}
      />
      <NativeSelect
        {...field('timeZone')}
        data={[...zones].map((value) => ({ value, label: value || t('serverZone') }))}
      />
      {(['doorCodeRequired', 'closed'] as const).map((name) => (
        <Checkbox
          key={name}
          label={t(name)}
          description={t(`${name}Hint`)}
          {...form.getInputProps(name, { type: 'checkbox' })}
        />
      ))}
    </EditorForm>
  );
}
