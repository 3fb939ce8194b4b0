import type { SignOnIdentity } from '@catraca/api-client';
import { Badge, Checkbox, Group, Stack, Text } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { Fingerprint } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { api } from '../api/client.js';
import { useGet, usePagedList } from '../api/queries.js';
import { useServerText } from '../i18n/server-text.js';
import { StudentLink } from '../students/names.js';
import { PagedTable } from '../ui/data-table.js';
import { ConfirmButton, DialogButton } from '../ui/dialog.js';
import { SearchField } from '../ui/fields.js';
import { Section } from '../ui/layout.js';
import { Empty, Loaded } from '../ui/states.js';
import { ClaimsTable } from './claims-table.js';
import { LinkForm } from './link-form.js';

function ReceivedClaims({ id }: { id: string }): ReactNode {
  const query = useGet('/single-sign-on/identities/{id}/claims', { path: { id } });
  return <Loaded query={query}>{(received) => <ClaimsTable {...received} />}</Loaded>;
}

function Actions({ id, label: account }: SignOnIdentity): ReactNode {
  const t = useTranslations('signOn');
  const small = { variant: 'subtle', size: 'compact-sm' } as const;
  return (
    <Group gap={0} justify="flex-end" wrap="nowrap">
      <DialogButton label={t('claims')} title={account} wide {...small}>
        {() => <ReceivedClaims id={id} />}
      </DialogButton>
      <DialogButton label={t('link')} title={t('linkTitle', { account })} {...small}>
        {(close) => <LinkForm id={id} close={close} />}
      </DialogButton>
      <ConfirmButton
        label={t('forget')}
        size="compact-sm"
        consequence={t('forgetConsequence', { account })}
        act={() => api.delete('/single-sign-on/identities/{id}', { path: { id } })}
      />
    </Group>
  );
}

export function IdentityList({ issuer }: { issuer: string }): ReactNode {
  const t = useTranslations('signOn');
  const common = useTranslations('common');
  const format = useFormatter();
  const say = useServerText();
  const [search, setSearch] = useState('');
  const [refused, setRefused] = useState(false);
  const [q] = useDebouncedValue(search.trim(), 250);
  const identities = usePagedList('/single-sign-on/identities', { query: { q, refused } });

  const account = (it: SignOnIdentity): ReactNode => (
    <>
      {it.label} {it.issuer !== issuer && <Badge color="gray">{t('formerProvider')}</Badge>}
    </>
  );
  const standing = ({ username, studentId, refusal }: SignOnIdentity): ReactNode => (
    <Stack gap={0} align="flex-start">
      {username}
      {studentId && <StudentLink id={studentId} />}
      {refusal && (
        <Text size="sm" c="red.9">
          {t('wasTold', { text: say(refusal.message, refusal) })}
        </Text>
      )}
    </Stack>
  );
  return (
    <Section title={t('identities')}>
      <Group>
        <SearchField label={t('search')} value={search} onChange={setSearch} />
        <Checkbox
          label={t('onlyRefused')}
          checked={refused}
          onChange={(event) => setRefused(event.target.checked)}
        />
      </Group>
      <PagedTable
        query={identities}
        empty={<Empty icon={Fingerprint} title={t('none')} />}
        columns={[
          { title: t('account'), cell: account },
          { title: t('linkedTo'), cell: standing },
          { title: t('lastTry'), cell: (it) => format.dateTime(new Date(it.seenAt), 'moment') },
          { title: common('actions'), isActions: true, cell: (it) => <Actions {...it} /> },
        ]}
      />
    </Section>
  );
}
