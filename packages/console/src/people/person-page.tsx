import type { User } from '@catraca/api-client';
import { Alert, Badge, Button, Stack } from '@mantine/core';
import { Link2, Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router';
import { useFormatter, useTranslations } from 'use-intl';
import { LinkButton } from '../access/secret.js';
import { api } from '../api/client.js';
import { useAction, useGet } from '../api/queries.js';
import { ConfirmButton, DialogButton } from '../ui/dialog.js';
import { Facts, PageHeader, Section } from '../ui/layout.js';
import { ErrorNote, Loaded } from '../ui/states.js';
import { RoleText } from './role-text.js';
import { SessionList } from './session-list.js';
import { UserForm } from './user-form.js';

async function issuePasswordLink(id: string): Promise<{ url: string; expiresAt: string }> {
  const { code, expiresAt } = await api.post('/users/{id}/password-link', { path: { id } });
  return { url: `${location.origin}/#/new-password/${code}`, expiresAt };
}

function Person({ user }: { user: User }): ReactNode {
  const t = useTranslations('people');
  const common = useTranslations('common');
  const format = useFormatter();
  const navigate = useNavigate();
  const { id, name, version, disabled, hasPassword, lastSignInAt } = user;
  const setDisabled = (to: boolean): Promise<User> =>
    api.patch('/users/{id}', { path: { id }, version, body: { disabled: to } });
  const enabling = useAction(() => setDisabled(false));
  const facts = (
    <Facts
      facts={[
        [t('username'), user.username],
        [t('role'), <RoleText {...user} />],
        [t('lastSignIn'), lastSignInAt && format.dateTime(new Date(lastSignInAt), 'moment')],
      ]}
    />
  );
  return (
    <>
      <PageHeader
        title={name}
        description={disabled && <Badge color="gray">{t('disabled')}</Badge>}
        back={{ to: '/people', label: t('title') }}
      >
        {!disabled && (
          <LinkButton
            label={t(hasPassword ? 'reset' : 'invitation')}
            icon={<Link2 size={16} />}
            grant={() => issuePasswordLink(id)}
          />
        )}
        <DialogButton label={common('edit')} variant="default" leftSection={<Pencil size={16} />}>
          {(close) => <UserForm user={user} close={close} />}
        </DialogButton>
        {disabled ? (
          <Button variant="default" loading={enabling.isPending} onClick={() => enabling.mutate()}>
            {t('enable')}
          </Button>
        ) : (
          <ConfirmButton
            label={t('disable')}
            consequence={t('disableConsequence', { name })}
            act={() => setDisabled(true)}
          />
        )}
        <ConfirmButton
          label={common('delete')}
          consequence={t('deleteConsequence', { name })}
          act={() => api.delete('/users/{id}', { path: { id } }).then(() => navigate('/people'))}
        />
      </PageHeader>
      <Stack>
        <ErrorNote error={enabling.error} />
        {!hasPassword && !lastSignInAt && !disabled && <Alert>{t('needsInvitation')}</Alert>}
        {facts}
        <Section title={t('sessions')}>
          <SessionList userId={id} />
        </Section>
      </Stack>
    </>
  );
}

export default function PersonPage(): ReactNode {
  const { id = '' } = useParams();
  const user = useGet('/users/{id}', { path: { id } });
  return (
    <Loaded query={user}>
      {(it) => (
        <div>
          <Person user={it} />
        </div>
      )}
    </Loaded>
  );
}
