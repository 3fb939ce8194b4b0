import { isRefusal } from '@catraca/api-client';
import { Alert, Button, Stack } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { Fingerprint } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useGet } from '../api/queries.js';
import { useServerText } from '../i18n/server-text.js';
import { Facts, PageHeader } from '../ui/layout.js';
import { Empty, ErrorNote, Loaded } from '../ui/states.js';
import { IdentityList } from './identity-list.js';
import { RulesSection } from './rules-section.js';
import { leaveForProvider } from './trip.js';

export default function SingleSignOnPage(): ReactNode {
  const t = useTranslations('signOn');
  const provider = useGet('/single-sign-on/provider');
  const testing = useMutation({
    mutationFn: () => leaveForProvider({ purpose: 'test', to: '/single-sign-on' }, true),
  });
  return (
    <>
      <PageHeader title={t('title')} description={t('description')}>
        {provider.data && (
          <Button loading={testing.isPending} onClick={() => testing.mutate()}>
            {t('test')}
          </Button>
        )}
      </PageHeader>
      {isRefusal(provider.error, 'sign_on_off') ? (
        <Empty icon={Fingerprint} title={t('off')} description={t('offHint')} />
      ) : (
        <Loaded query={provider}>
          {({ issuer, redirectUri, postLogoutRedirectUri, fault }) => (
            <Stack gap="xl">
              {fault ? <Fault {...fault} /> : <ErrorNote error={testing.error} />}
              <Facts
                facts={[
                  [t('issuer'), issuer],
                  [t('redirectUri'), redirectUri],
                  [t('afterSignOut'), postLogoutRedirectUri],
                ]}
              />
              <RulesSection />
              <IdentityList issuer={issuer} />
            </Stack>
          )}
        </Loaded>
      )}
    </>
  );
}

function Fault(fault: {
  message: string;
  code: string;
  params: Record<string, unknown>;
}): ReactNode {
  const say = useServerText();
  return <Alert color="red">{say(fault.message, fault)}</Alert>;
}
