import { Alert, Button, Stack } from '@mantine/core';
import { KeyRound } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { useTranslations } from 'use-intl';
import { api } from '../api/client.js';
import { refreshAll } from '../api/queries.js';
import { NewPasswordForm } from '../session/password-fields.js';
import { useSession } from '../session/session.js';
import { DialogButton } from '../ui/dialog.js';
import { Facts, PageHeader, Section } from '../ui/layout.js';
import { RoleText } from './role-text.js';
import { SessionList } from './session-list.js';

export default function AccountPage(): ReactNode {
  const t = useTranslations('people');
  const common = useTranslations('common');
  const me = useSession()?.me;
  const [isChanged, setChanged] = useState(false);
  if (!me) return null;

  async function change(body: { currentPassword: string; password: string }): Promise<void> {
    await api.post('/me/password', { body });
    setChanged(true);
    refreshAll();
  }
  const facts = (
    <Facts
      facts={[
        [t('name'), me.name],
        [t('username'), me.username],
        [t('role'), <RoleText {...me} />],
      ]}
    />
  );
  const lacksAccount = me.role === 'admin' && !me.userId;
  return (
    <>
      <PageHeader title={t('account')}>
        {me.hasPassword && (
          <DialogButton label={t('changePassword')} leftSection={<KeyRound size={16} />}>
            {(close) => (
              <NewPasswordForm
                currentLabel={t('currentPassword')}
                submitLabel={common('save')}
                save={(typed) => change(typed).then(close)}
              />
            )}
          </DialogButton>
        )}
        {lacksAccount && (
          <Button component={Link} to="/people">
            {t('makeAccount')}
          </Button>
        )}
      </PageHeader>
      <Stack>
        {isChanged && <Alert>{t('passwordChanged')}</Alert>}
        {lacksAccount && <Alert>{t('noAccount')}</Alert>}
        {facts}
        <Section title={t(lacksAccount ? 'signedInNow' : 'sessions')}>
          <SessionList userId={me.userId ?? undefined} />
        </Section>
      </Stack>
    </>
  );
}
