import type { Token } from '@catraca/api-client';
import { Badge } from '@mantine/core';
import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFormatter, useNow, useTranslations } from 'use-intl';
import { api } from '../api/client.js';
import { usePagedList } from '../api/queries.js';
import { METHODS } from '../kiosk/scan.js';
import { RoomCode } from '../rooms/names.js';
import { useSession } from '../session/session.js';
import { StudentLink } from '../students/names.js';
import { PagedTable, type Column } from '../ui/data-table.js';
import { ConfirmButton } from '../ui/dialog.js';
import { Empty } from '../ui/states.js';

export function TokenList(filter: { role?: Token['role']; studentId?: string }): ReactNode {
  const t = useTranslations('access');
  const shared = useTranslations();
  const format = useFormatter();
  const now = useNow().getTime();
  const ownId = useSession()?.me.id;
  const tokens = usePagedList('/tokens', {
    query: { ...filter, sessions: Boolean(filter.studentId) },
  });

  const scope = ({ role, roomId, methods, ...limits }: Token): ReactNode => (
    <>
      {shared(`roles.${role}`)}
      {roomId && ' · '}
      {roomId && <RoomCode id={roomId} />}
      {methods && ' · '}
      {METHODS.filter((it) => methods?.includes(it))
        .map((it) => shared(`methods.${it}`))
        .join(', ')}
      {[limits.buildings, limits.connections, limits.httpMethods]
        .map((names) => (names ? ` · ${names.join(', ')}` : ''))
        .join('')}
      {limits.sharePercent && ` · ${limits.sharePercent}%`}
    </>
  );
  const expiry = ({ expiresAt }: Token): ReactNode => {
    if (!expiresAt) return t('never');
    if (Date.parse(expiresAt) <= now) return <Badge color="gray">{t('expired')}</Badge>;
    return format.dateTime(new Date(expiresAt), 'moment');
  };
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
  const whose: Column<Token>[] = [
    {
      title: t('name'),
      cell: (it) => (it.studentId ? <StudentLink id={it.studentId} /> : it.name),
    },
    { title: t('kind'), cell: scope },
  ];
  return (
    <PagedTable
      query={tokens}
      empty={
        <Empty icon={KeyRound} title={t('none')} description={!filter.studentId && t('noneHint')} />
      }
      columns={[
        ...(filter.studentId ? [] : whose),
        {
          title: t('since'),
          cell: (it) => format.dateTime(new Date(it.createdAt), 'moment'),
        },
        { title: t('expires'), cell: expiry },
        { title: shared('common.actions'), isActions: true, cell: revocation },
      ]}
    />
  );
}
