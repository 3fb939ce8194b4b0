import type { Token } from '@catraca/api-client';
import { Badge } from '@mantine/core';
import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { api } from '../api/client.js';
import { usePagedList } from '../api/queries.js';
import { METHODS } from '../kiosk/scan.js';
import { RoomCode } from '../rooms/names.js';
import { useSession } from '../session/session.js';
import { StudentLink } from '../students/names.js';
import { PagedTable } from '../ui/data-table.js';
import { ConfirmButton } from '../ui/dialog.js';
import { Empty } from '../ui/states.js';

export function TokenList(filter: { role?: Token['role']; studentId?: string }): ReactNode {
  const t = useTranslations('access');
  const shared = useTranslations();
  const format = useFormatter();
  const ownId = useSession()?.me.id;
  const tokens = usePagedList('/tokens', { query: filter });

  const scope = ({ role, roomId, methods }: Token): ReactNode => (
    <>
      {shared(`roles.${role}`)}
      {roomId && ' · '}
      {roomId && <RoomCode id={roomId} />}
      {methods && ' · '}
      {METHODS.filter((it) => methods?.includes(it))
        .map((it) => shared(`methods.${it}`))
        .join(', ')}
    </>
  );
  const revocation = ({ id, name, revokedAt }: Token): ReactNode =>
    revokedAt ? (
      <Badge color="gray">{t('revoked')}</Badge>
    ) : (
      <ConfirmButton
        label={t('revoke')}
        size="compact-sm"
        consequence={id === ownId ? t('revokeOwn') : t('revokeConsequence', { name })}
        act={() => api.delete('/tokens/{id}', { path: { id } })}
      />
    );
  return (
    <PagedTable
      query={tokens}
      empty={<Empty icon={KeyRound} title={t('none')} description={t('noneHint')} />}
      columns={[
        {
          title: t('name'),
          cell: (it) =>
            it.studentId && !filter.studentId ? <StudentLink id={it.studentId} /> : it.name,
        },
        { title: t('kind'), cell: scope },
        {
          title: t('since'),
          cell: (it) => format.dateTime(new Date(it.createdAt), 'moment'),
        },
        { title: shared('common.actions'), isActions: true, cell: revocation },
      ]}
    />
  );
}
