import type { SlotTable } from '@catraca/api-client';
import { ActionIcon, Button, Fieldset, Group, Stack, Text, TextInput } from '@mantine/core';
import { Clock, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { api } from '../api/client.js';
import { useAction, useGet } from '../api/queries.js';
import { Form } from '../forms/form.js';
import { useIsAdmin } from '../session/session.js';
import { DialogButton } from '../ui/dialog.js';
import { Hint } from '../ui/layout.js';
import { Loaded } from '../ui/states.js';

type Slot = SlotTable['slots'][number];

const SHIFTS = ['M', 'T', 'N'] as const;
const DIGITS = [...'1234567890'];

function Shift(props: {
  shift: (typeof SHIFTS)[number];
  slots: Slot[];
  change: (slots: Slot[]) => void;
}): ReactNode {
  const { shift, slots, change } = props;
  const t = useTranslations('timetable');
  const own = slots
    .filter((it) => it.slot.startsWith(shift))
    .sort((a, b) => a.slot.localeCompare(b.slot));
  const next = DIGITS.map((it) => shift + it).find((name) => !own.some((it) => it.slot === name));
  return (
    <Fieldset legend={t(shift)}>
      <Stack gap={6} align="flex-start">
        {own.map((row) => (
          <Group key={row.slot} gap="xs" wrap="nowrap">
            <Text w={28} fw={600} size="sm">
              {row.slot}
            </Text>
            {(['starts', 'ends'] as const).map((end) => (
              <TextInput
                key={end}
                required
                type="time"
                size="xs"
                aria-label={t(end === 'starts' ? 'slotStarts' : 'slotEnds', { slot: row.slot })}
                value={row[end]}
                onChange={({ target }) =>
                  change(slots.map((it) => (it === row ? { ...it, [end]: target.value } : it)))
                }
              />
            ))}
            <ActionIcon
              variant="subtle"
              color="gray"
              aria-label={t('removeSlot', { slot: row.slot })}
              onClick={() => change(slots.filter((it) => it !== row))}
            >
              <X size={16} />
            </ActionIcon>
          </Group>
        ))}
        {next && (
          <Button
            variant="subtle"
            size="compact-sm"
            onClick={() =>
              change([...slots, { slot: next, starts: own.at(-1)?.ends ?? '', ends: '' }])
            }
          >
            {t('addSlot', { slot: next })}
          </Button>
        )}
      </Stack>
    </Fieldset>
  );
}

function SlotsForm({ table, close }: { table: SlotTable; close: () => void }): ReactNode {
  const t = useTranslations('timetable');
  const [{ slots, version }, setDraft] = useState(table);
  const saving = useAction(() => api.put('/timetable/slots', { version, body: { slots } }));
  return (
    <Form
      sending={saving}
      onCancel={close}
      onSubmit={() => saving.mutate(undefined, { onSuccess: close })}
    >
      <Hint>{t('slotsHint')}</Hint>
      {SHIFTS.map((shift) => (
        <Shift
          key={shift}
          shift={shift}
          slots={slots}
          change={(it) => setDraft({ slots: it, version })}
        />
      ))}
    </Form>
  );
}

function Slots({ close }: { close: () => void }): ReactNode {
  const table = useGet('/timetable/slots', { gcTime: 0 });
  return <Loaded query={table}>{(it) => <SlotsForm table={it} close={close} />}</Loaded>;
}

/** Nothing for whoever may not import. */
export function SlotsButton(): ReactNode {
  const t = useTranslations('timetable');
  if (!useIsAdmin()) return null;
  return (
    <DialogButton label={t('slots')} variant="default" leftSection={<Clock size={16} />}>
      {(close) => <Slots close={close} />}
    </DialogButton>
  );
}
