import { Card, Checkbox, NativeSelect, Stack, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useFullList } from '../../api/queries.js';
import { byCode } from '../../rooms/names.js';
import { Hint, Section, Tiles } from '../../ui/layout.js';

export interface Choices {
  from: string;
  to: string;
  roomId: string;
  listsAll: boolean;
}

export function Options({
  choices,
  change,
}: {
  choices: Choices;
  change: (choices: Choices) => void;
}): ReactNode {
  const t = useTranslations('timetableImport');
  const fields = useTranslations('timetableFields');
  const { data: rooms = [] } = useFullList('/rooms');
  return (
    <Section title={t('limits')}>
      <Card>
        <Stack gap="sm">
          <Hint>{t('limitsHint')}</Hint>
          <Tiles min="11rem">
            {(['from', 'to'] as const).map((name) => (
              <TextInput
                key={name}
                type="date"
                label={fields(name)}
                value={choices[name]}
                onChange={({ target }) => change({ ...choices, [name]: target.value })}
              />
            ))}
            <NativeSelect
              label={fields('roomIds')}
              data={[
                { value: '', label: t('roomsOfFile') },
                ...byCode(rooms).map((it) => ({ value: it.id, label: it.code })),
              ]}
              value={choices.roomId}
              onChange={({ target }) => change({ ...choices, roomId: target.value })}
            />
          </Tiles>
          <Checkbox
            label={t('listsAll')}
            description={t('listsAllHint')}
            checked={choices.listsAll}
            onChange={({ target }) => change({ ...choices, listsAll: target.checked })}
          />
        </Stack>
      </Card>
    </Section>
  );
}
