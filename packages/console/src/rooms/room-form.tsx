import { roomTypeValues, type NewRoom, type Room } from '@catraca/api-client';
import { Checkbox, NativeSelect, TextInput } from '@mantine/core';
import { useId, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useFullList } from '../api/queries.js';
import { EditorForm, useEditor } from '../forms/editor.js';
import { buildingsOf } from '../live/building-select.js';
import { Tiles } from '../ui/layout.js';
import { zonesWith } from './campus-zone.js';
import { mergeHours } from './merge-hours.js';
import { OpeningHoursField, useHoursText } from './opening-hours.js';

type Values = Pick<
  Room,
  'code' | 'type' | 'timeZone' | 'closed' | 'doorCodeRequired' | 'classAccess'
> & {
  capacity: string;
  building: string;
  seatHoldMinutes: string;
  typicalStayMinutes: string;
  openingHours: NonNullable<Room['openingHours']>;
};

const CLASS_ACCESS = ['anyone', 'enrolled_first', 'enrolled_only'] as const;

/** The server's defaults. Only a classroom gives a seat away. */
const usualHold = (type: Room['type']): string => (type === 'CLASSROOM' ? '45' : '');
const USUAL_STAY_MINUTES = 120;

const toValues = (room?: Room): Values => ({
  code: room?.code ?? '',
  capacity: String(room?.capacity ?? ''),
  building: room?.building ?? '',
  type: room?.type ?? 'CLASSROOM',
  timeZone: room?.timeZone ?? '',
  openingHours: room?.openingHours ?? [],
  closed: room?.closed ?? false,
  doorCodeRequired: room?.doorCodeRequired ?? true,
  classAccess: room?.classAccess ?? 'anyone',
  seatHoldMinutes: room ? String(room.seatHoldMinutes ?? '') : usualHold('CLASSROOM'),
  typicalStayMinutes: String(room?.typicalStayMinutes ?? USUAL_STAY_MINUTES),
});

const toBody = (values: Values): NewRoom => ({
  ...values,
  capacity: Number(values.capacity),
  seatHoldMinutes: values.seatHoldMinutes ? Number(values.seatHoldMinutes) : null,
  typicalStayMinutes: Number(values.typicalStayMinutes),
  building: values.building.trim() || null,
  timeZone: values.timeZone || undefined,
  openingHours: values.openingHours.length > 0 ? values.openingHours : null,
});

export function RoomForm({ room, close }: { room?: Room; close: () => void }): ReactNode {
  const t = useTranslations('rooms');
  const hoursText = useHoursText();
  const buildingList = useId();
  const { data: rooms = [] } = useFullList('/rooms');
  const editor = useEditor({
    collection: '/rooms',
    resource: room,
    toValues,
    toBody,
    byParts: { openingHours: mergeHours },
    onSaved: close,
  });
  const { form } = editor;
  const field = (name: keyof Values): object => ({ label: t(name), ...form.getInputProps(name) });
  form.watch('type', ({ value }) => {
    if (!room && !form.isTouched('seatHoldMinutes'))
      form.setValues({ seatHoldMinutes: usualHold(value) });
  });
  return (
    <EditorForm
      editor={editor}
      labelOf={(name) => t(name)}
      describe={(it) => ({
        type: t(it.type),
        classAccess: t(it.classAccess),
        openingHours: hoursText(it.openingHours),
      })}
      onCancel={close}
    >
      <Tiles min="14rem">
        <TextInput {...field('code')} required maxLength={64} placeholder="A-101" data-autofocus />
        <TextInput {...field('capacity')} required type="number" min={1} max={100_000} />
        <TextInput {...field('building')} maxLength={200} list={buildingList} />
        <NativeSelect
          {...field('type')}
          data={roomTypeValues.map((value) => ({ value, label: t(value) }))}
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
        data={zonesWith(form.values.timeZone).map((value) => ({
          value,
          label: value || t('serverZone'),
        }))}
      />
      <Tiles min="14rem">
        {(['seatHoldMinutes', 'typicalStayMinutes'] as const).map((name) => (
          <TextInput
            key={name}
            {...field(name)}
            description={t(`${name}Hint`)}
            inputWrapperOrder={['label', 'input', 'description', 'error']}
            required={name === 'typicalStayMinutes'}
            type="number"
            min={1}
            max={1440}
          />
        ))}
      </Tiles>
      <NativeSelect
        {...field('classAccess')}
        description={t('classAccessHint')}
        inputWrapperOrder={['label', 'input', 'description', 'error']}
        data={CLASS_ACCESS.map((value) => ({ value, label: t(value) }))}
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
