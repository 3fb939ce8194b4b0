import type { AddedClosure } from '@catraca/api-client';
import { NativeSelect, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { api } from '../api/client.js';
import { useAction, useFullList } from '../api/queries.js';
import { Form } from '../forms/form.js';
import { buildingsOf } from '../live/building-select.js';
import { byCode } from '../rooms/names.js';
import { Tiles } from '../ui/layout.js';

/** `added` is called before `close`. */
export function ClosureForm(props: {
  added: (closure: AddedClosure) => void;
  close: () => void;
}): ReactNode {
  const t = useTranslations('timetable');
  const fields = useTranslations('timetableFields');
  const { data: rooms = [] } = useFullList('/rooms');
  const [{ where, ...draft }, setDraft] = useState({ reason: '', from: '', to: '', where: '{}' });
  const change = (changes: Record<string, string>): void =>
    setDraft({ ...draft, where, ...changes });
  const saving = useAction(async () => {
    const place = JSON.parse(where) as { building?: string; roomId?: string };
    props.added(
      await api.post('/closures', { body: { ...draft, ...place, to: draft.to || draft.from } }),
    );
    props.close();
  });
  const option = (label: string, place: object): { value: string; label: string } => ({
    label,
    value: JSON.stringify(place),
  });
  return (
    <Form sending={saving} onCancel={props.close} onSubmit={() => saving.mutate()}>
      <TextInput
        required
        label={fields('reason')}
        maxLength={200}
        value={draft.reason}
        onChange={({ target }) => change({ reason: target.value })}
      />
      <Tiles min="9rem">
        <TextInput
          required
          type="date"
          label={fields('from')}
          value={draft.from}
          onChange={({ target }) => change({ from: target.value })}
        />
        <TextInput
          type="date"
          label={fields('to')}
          min={draft.from}
          value={draft.to || draft.from}
          onChange={({ target }) => change({ to: target.value })}
        />
      </Tiles>
      <NativeSelect
        label={t('where')}
        value={where}
        onChange={({ target }) => change({ where: target.value })}
        data={[
          option(t('campus'), {}),
          {
            group: t('buildings'),
            items: buildingsOf(rooms).map((building) => option(building, { building })),
          },
          {
            group: fields('roomIds'),
            items: byCode(rooms).map(({ id, code }) => option(code, { roomId: id })),
          },
        ]}
      />
    </Form>
  );
}
