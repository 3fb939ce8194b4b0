import type { User } from '@catraca/api-client';
import { Anchor, Badge, Stack } from '@mantine/core';
import { Plus, SearchX, UserCog } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { useFormatter, useTranslations } from 'use-intl';
import { useFullList } from '../api/queries.js';
import { DataTable } from '../ui/data-table.js';
import { DialogButton } from '../ui/dialog.js';
import { matches, naturally, SearchField } from '../ui/fields.js';
import { PageHeader, Section } from '../ui/layout.js';
import { Empty, Loaded } from '../ui/states.js';
import { RoleText } from './role-text.js';
import { SessionList } from './session-list.js';
import { UserForm } from './user-form.js';

function UserTable({ users }: { users: User[] }): ReactNode {
  const t = useTranslations('people');
  const format = useFormatter();
  const [search, setSearch] = useState('');
  const rows = users
    .filter(({ name, username }) => matches(search, name, username))
    .sort((a, b) => naturally.compare(a.name, b.name));
  const link = ({ id, name }: User): ReactNode => (
    <Anchor component={Link} to={`/people/${id}`} inherit>
      {name}
    </Anchor>
  );
  const lastSignIn = ({ disabled, lastSignInAt }: User): ReactNode => {
    if (disabled) return <Badge color="gray">{t('disabled')}</Badge>;
    return lastSignInAt ? format.dateTime(new Date(lastSignInAt), 'moment') : t('notYet');
  };
  return (
    <Stack>
      <SearchField label={t('search')} value={search} onChange={setSearch} />
      {rows.length === 0 ? (
        <Empty icon={SearchX} title={t('noMatch')} />
      ) : (
        <DataTable
          rows={rows}
          columns={[
            { title: t('name'), cell: link },
            { title: t('username'), cell: (it) => it.username },
            { title: t('role'), cell: (it) => <RoleText {...it} /> },
            { title: t('lastSignIn'), cell: lastSignIn },
          ]}
        />
      )}
    </Stack>
  );
}

export default function PeoplePage(): ReactNode {
  const t = useTranslations('people');
  const navigate = useNavigate();
  const users = useFullList('/users');
  return (
    <>
      <PageHeader title={t('title')} description={t('description')}>
        <DialogButton label={t('new')} leftSection={<Plus size={16} />}>
          {(close) => (
            <UserForm
              usualRole={users.data?.length === 0 ? 'admin' : 'staff'}
              close={close}
              onSaved={({ id }) => void navigate(`/people/${id}`)}
            />
          )}
        </DialogButton>
      </PageHeader>
      <Stack gap="xl">
        <Loaded
          query={users}
          empty={<Empty icon={UserCog} title={t('none')} description={t('noneHint')} />}
        >
          {(all) => <UserTable users={all} />}
        </Loaded>
        <Section title={t('signedInNow')}>
          <SessionList />
        </Section>
      </Stack>
    </>
  );
}
