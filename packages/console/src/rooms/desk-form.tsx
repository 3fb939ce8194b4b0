import { Button, Group, Stack, Text, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { api } from '../api/client.js';
import { useAction } from '../api/queries.js';
import { identifierOf } from '../kiosk/scan.js';
import { ErrorNote } from '../ui/states.js';

/** A check-in by staff. It needs no key: repeated, it finds the student inside already. */
export function DeskForm({
  roomId,
  suggestion = '',
}: {
  roomId: string;
  suggestion?: string;
}): ReactNode {
  const t = useTranslations('rooms');
  const [text, setText] = useState(suggestion);
  const checkIn = useAction((typed: string) =>
    api('POST', '/checkin', { body: { roomId, ...identifierOf(typed, 'MATRICULA') } }),
  );
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        checkIn.mutate(text, { onSuccess: () => setText((now) => (now === text ? '' : now)) });
      }}
    >
      <Stack gap="xs">
        <Group gap="xs" wrap="nowrap">
          <TextInput
            aria-label={t('deskField')}
            placeholder={t('deskField')}
            required
            autoComplete="off"
            flex="0 1 20rem"
            value={text}
            onChange={(event) => setText(event.target.value)}
          />
          <Button type="submit" flex="none" loading={checkIn.isPending}>
            {t('checkIn')}
          </Button>
        </Group>
        <ErrorNote error={checkIn.error} />
        {checkIn.isSuccess && (
          <Text role="status" size="sm" c="teal">
            {t('checkedIn')}
          </Text>
        )}
      </Stack>
    </form>
  );
}
