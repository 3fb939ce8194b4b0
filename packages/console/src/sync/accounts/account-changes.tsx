import { Checkbox, Stack } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { useMutation } from '@tanstack/react-query';
import { useEffect, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { api } from '../../api/client.js';
import { Hint } from '../../ui/layout.js';
import { ErrorNote, Loading } from '../../ui/states.js';
import { Entries } from '../form/list-changes.js';

const TYPING_MS = 400;

export type Accounts = { id: string }[];

interface Props {
  connection: string;
  accounts: Accounts;
  /** Whether saving removes the accounts that the list lacks. */
  removes: boolean;
  setRemoves: (removes: boolean) => void;
}

/** Says who a list would bring and who it lacks. Nobody is removed unless the person asks for it. */
export function AccountChanges({ connection: name, accounts, ...choice }: Props): ReactNode {
  const t = useTranslations('sync');
  const [settled] = useDebouncedValue(accounts, TYPING_MS);
  const { mutate, data, error, variables } = useMutation({
    mutationFn: (list: Accounts) =>
      api.post('/connections/{name}/accounts/compare', {
        path: { name },
        body: { accounts: list },
      }),
  });
  useEffect(() => mutate(settled), [mutate, settled]);
  if (error) return <ErrorNote error={error} />;
  if (!data || variables !== accounts) return <Loading />;
  const { added, removed } = data;
  return (
    <Stack gap="xs">
      <Hint>{added.count + removed.count === 0 && t('sameAccounts')}</Hint>
      <Entries color="teal" title={t('comeIn', { count: added.count })} some={added} />
      <Entries
        color={choice.removes ? 'red' : 'yellow'}
        title={t(choice.removes ? 'goOut' : 'notInList', { count: removed.count })}
        some={removed}
      >
        <Checkbox
          label={t('removeMissing')}
          description={t('removeMissingHint')}
          checked={choice.removes}
          onChange={({ target }) => choice.setRemoves(target.checked)}
        />
      </Entries>
    </Stack>
  );
}
