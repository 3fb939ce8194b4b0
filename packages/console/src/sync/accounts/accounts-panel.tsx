import type { Account, Connector } from '@catraca/api-client';
import { Alert, Button, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { useTranslations } from 'use-intl';
import { api } from '../../api/client.js';
import { useAction, usePagedList } from '../../api/queries.js';
import { useIsAdmin } from '../../session/session.js';
import { DataTable, type Column } from '../../ui/data-table.js';
import { ConfirmButton, DialogButton } from '../../ui/dialog.js';
import { SearchField } from '../../ui/fields.js';
import { Panel } from '../../ui/layout.js';
import { Loaded, More } from '../../ui/states.js';
import { DialogForm } from '../form/form.js';
import { entryText } from '../form/list-changes.js';
import { Fields } from '../form/schema-field.js';
import type { Schema, Values } from '../form/schema.js';
import { connectionPage } from '../links.js';
import { useWords } from '../wording.js';

const ROUTE = '/connections/{name}/accounts';
const TYPING_MS = 250;

type Shown = Account & { origin: Exclude<Account['origin'], 'implied'> };

function AddAccount(props: {
  name: string;
  idLabel: string;
  onAdded: (account: Account) => void;
  close: () => void;
}): ReactNode {
  const { name, idLabel, onAdded, close } = props;
  const t = useTranslations('sync');
  const [values, setValues] = useState<Values>();
  const add = useAction(async () => {
    onAdded(await api.post(ROUTE, { path: { name }, body: values as { id: string } }));
    close();
  });
  const labelled = (en: string): Schema => ({ type: 'string', 'x-label': { en } });
  const properties = { id: labelled(idLabel), name: labelled(t('accountName')) };
  const schema = { properties, required: ['id'] };
  return (
    <DialogForm schema={schema} action={add} label={t('add')} close={close}>
      <Fields schema={schema} path="" value={values} onChange={setValues} />
    </DialogForm>
  );
}

function RemoveAccount(props: { name: string; account: Shown; onRemoved: () => void }): ReactNode {
  const { name, account, onRemoved } = props;
  const t = useTranslations('sync');
  const hint = t('removeAccountHint', { account: entryText(account) });
  return (
    <ConfirmButton
      size="compact-sm"
      label={t('remove')}
      consequence={account.origin === 'given' ? hint : `${hint} ${t('accountReturns')}`}
      act={() => api.delete(ROUTE, { path: { name }, query: { id: account.id } }).then(onRemoved)}
    />
  );
}

/** A connection's shops or companies, however many, to search and to change one at a time. */
export function AccountsPanel({
  name,
  connector,
}: {
  name: string;
  connector?: Connector;
}): ReactNode {
  const t = useTranslations('sync');
  const inWords = useWords();
  const isAdmin = useIsAdmin();
  const [typed, setTyped] = useState('');
  const [search] = useDebouncedValue(typed.trim(), TYPING_MS);
  const [added, onAdded] = useState<Account>();
  const query = usePagedList(ROUTE, { path: { name }, query: { search: search || undefined } });
  // The first column of their spreadsheet is the id.
  const [idWords] = Object.values(connector?.listColumns[connector.accounts.list ?? ''] ?? {});
  const idLabel = inWords(idWords) ?? t('accountId');
  const columns: Column<Shown>[] = [
    { title: t('accountName'), cell: (it) => it.name ?? '—' },
    { title: idLabel, cell: ({ id }) => id },
    { title: t('accountOrigin'), cell: ({ origin }) => t(`${origin}Account`) },
  ];
  if (isAdmin) {
    const cell = (account: Shown): ReactNode => (
      <RemoveAccount {...{ name, account }} onRemoved={() => onAdded(undefined)} />
    );
    columns.push({ title: t('remove'), isActions: true, cell });
  }
  const actions = isAdmin && connector && (
    <>
      <Button variant="default" component={Link} to={`${connectionPage(name)}/edit`}>
        {t('addManyAccounts')}
      </Button>
      <DialogButton label={t('addAccount')}>
        {(close) => <AddAccount {...{ name, idLabel, onAdded, close }} />}
      </DialogButton>
    </>
  );
  function table(all: Account[]): ReactNode {
    const rows = all.filter((it): it is Shown => it.origin !== 'implied');
    if (rows.length > 0) return <DataTable rows={rows} columns={columns} />;
    return <Text c="dimmed">{t(search ? 'noAccountMatches' : 'noAccounts')}</Text>;
  }
  return (
    <Panel title={inWords(connector?.accounts.label) ?? t('accounts')} actions={actions}>
      {added && <Alert color="teal">{t('accountAdded', { account: entryText(added) })}</Alert>}
      <SearchField label={t('accountSearch')} value={typed} onChange={setTyped} />
      <Loaded query={query}>{table}</Loaded>
      <More query={query} />
    </Panel>
  );
}
