import type { Reply } from '@catraca/api-client';
import { Button, Group, Stack, Text, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { api } from '../api/client.js';
import { useAction } from '../api/queries.js';
import { identifierOf, type Identifier } from '../kiosk/scan.js';
import { ErrorNote } from '../ui/states.js';

type Holder = Reply<'/students/lookup', 'post'>['items'][number];

interface Attempt {
  typed: string;
  chosen?: Holder;
}

/** Nothing is done while the text fits several students: one's card may be another's matrícula. */
type Outcome = { name?: string; candidates?: Holder[] };

async function holdersOf(identifier: Identifier): Promise<Holder[]> {
  const { identificationMethod, identificationValue } = identifier;
  if (identificationMethod === 'QR_CODE') return [];
  const body = { identificationValue };
  return (await api.post('/students/lookup', { body })).items;
}

/** It needs no idempotency key: a repeat finds the student inside already. */
async function admit(roomId: string, { typed, chosen }: Attempt): Promise<Outcome> {
  const identifier = identifierOf(typed, 'CARD');
  const holders = chosen ? [chosen] : await holdersOf(identifier);
  if (holders.length > 1) return { candidates: holders };
  const { name, identificationMethod } = holders[0] ?? { name: undefined, ...identifier };
  await api.post('/checkin', { body: { roomId, ...identifier, identificationMethod } });
  return { name };
}

/** A check-in by staff, from a matrícula, a CPF, a card or a badge. */
export function DeskForm(props: { roomId: string; suggestion?: string }): ReactNode {
  const { roomId, suggestion = '' } = props;
  const t = useTranslations('rooms');
  const [text, setText] = useState(suggestion);
  const checkIn = useAction((attempt: Attempt) => admit(roomId, attempt));
  const { name, candidates } = checkIn.data ?? {};
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        // Selected, so that the next card replaces it, even if this one is refused.
        event.currentTarget.querySelector('input')?.select();
        checkIn.mutate(
          { typed: text },
          { onSuccess: () => setText((now) => (now === text ? '' : now)) },
        );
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
          <Text role="status" size="sm" c={candidates ? undefined : 'teal'}>
            {candidates ? t('whichStudent') : [t('checkedIn'), name].join(' ')}
          </Text>
        )}
        {candidates && (
          <Group gap="xs">
            {candidates.map((chosen) => (
              <Button
                key={chosen.id}
                variant="default"
                onClick={() => checkIn.mutate({ typed: checkIn.variables?.typed ?? '', chosen })}
              >
                {chosen.name} ({chosen.matricula})
              </Button>
            ))}
          </Group>
        )}
      </Stack>
    </form>
  );
}
