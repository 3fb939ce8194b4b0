import { ApiError } from '@catraca/api-client';
import { Alert, Button, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Link, useNavigate, useParams } from 'react-router';
import { useTranslations } from 'use-intl';
import { api } from '../api/client.js';
import { Loaded } from '../ui/states.js';
import { SignInFrame } from './pages.js';
import { NewPasswordForm } from './password-fields.js';
import { useSession } from './session.js';
import { adoptSession } from './sign-in.js';

/** Where an invitation or a reset link leads. Opening it does not spend the link. */
export function NewPasswordPage(): ReactNode {
  const t = useTranslations('session');
  const { code: token = '' } = useParams();
  const navigate = useNavigate();
  const session = useSession();
  const owner = useQuery({
    queryKey: ['new password', token],
    queryFn: () => api.get('/sign-in/new-password', { token }),
    staleTime: Infinity,
  });
  async function save({ password }: { password: string }): Promise<void> {
    await api.post('/sign-in/new-password', { token, body: { password } });
    await adoptSession();
    await navigate('/', { replace: true });
  }

  if (owner.error instanceof ApiError && !owner.error.isTransient) {
    return (
      <SignInFrame title={t('choosePassword')}>
        <Alert color="red">{t('linkSpent')}</Alert>
        <Button component={Link} to="/" replace variant="default">
          {t('linkLeave')}
        </Button>
      </SignInFrame>
    );
  }
  return (
    <SignInFrame title={t('choosePassword')}>
      {session && <Alert color="yellow">{t('linkReplaces')}</Alert>}
      <Loaded query={owner}>
        {({ username }) => (
          <NewPasswordForm submitLabel={t('saveAndSignIn')} save={save}>
            <TextInput label={t('username')} autoComplete="username" readOnly value={username} />
          </NewPasswordForm>
        )}
      </Loaded>
    </SignInFrame>
  );
}
