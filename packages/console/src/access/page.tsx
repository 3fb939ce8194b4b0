import { tokenRoleValues } from '@catraca/api-client';
import { Group, NativeSelect, Stack } from '@mantine/core';
import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useAddressFields, useAddressState } from '../ui/address-state.js';
import { Dialog, DialogButton } from '../ui/dialog.js';
import { PageHeader } from '../ui/layout.js';
import { GrantForm } from './grant-form.js';
import { KINDS } from './grant.js';
import { TokenList } from './token-list.js';

export default function AccessPage(): ReactNode {
  const t = useTranslations('access');
  const roles = useTranslations('roles');
  const [role, setRole] = useAddressState('role');
  // Another page may link to the form, filled in.
  const [asked, ask] = useAddressFields(['new', 'connection']);
  const kind = KINDS.find((it) => it === asked.new);
  const connections = asked.connection ? [asked.connection] : [];
  const forget = (): void => ask({ new: '', connection: '' });
  return (
    <>
      {kind && (
        <Dialog title={t('new')} onClose={forget}>
          <GrantForm initial={{ kind, connections }} close={forget} />
        </Dialog>
      )}
      <PageHeader title={t('title')} description={t('description')}>
        <DialogButton label={t('new')} leftSection={<Plus size={16} />}>
          {(close) => <GrantForm close={close} />}
        </DialogButton>
      </PageHeader>
      <Stack>
        <Group>
          <NativeSelect
            aria-label={t('show')}
            data={[
              { value: '', label: t('all') },
              ...tokenRoleValues.map((value) => ({ value, label: roles(value) })),
            ]}
            value={role}
            onChange={(event) => setRole(event.target.value)}
          />
        </Group>
        <TokenList role={tokenRoleValues.find((it) => it === role)} />
      </Stack>
    </>
  );
}
