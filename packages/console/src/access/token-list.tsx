import { Badge } from '@mantine/core';
import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { api, withQuery } from '../api/client.js';
import { usePages } from '../api/queries.js';
import type { Token } from '../api/resources.js';
import { METHODS } from '../kiosk/scan.js';
import { RoomCode } from '../rooms/names.js';
import { useSession } from '../session/session.js';
import { StudentLink } from '../students/student-link.js';
import { DataTable } from '../ui/data-table.js';
import { ConfirmButton } from '../ui/dialog.js';
import { Empty, Loaded, More } from '../ui/states.js';

export function TokenList({
  filter,
}: {
  filter: { role?: string; studentId?: string };
}): ReactNode {
  const t = useTranslations('access');
  const shared = useTranslations();
  const format = useFormatter();
  const ownId = useSession()?.me.id;
  const tokens = usePages<Token>(withQuery('/tokens', filter));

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
        act={() => api('DELETE', `/tokens/${id}`)}
      />
    );
  return (
    <Loaded query={tokens}>
      {(rows) =>
        rows.length === 0 ? (
          <Empty icon={KeyRound} title={t('none')} description={t('noneHint')} />
        ) : (
          <>
            <DataTable
              rows={rows}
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
            <More query={tokens} />
          </>
        )
      }
    </Loaded>
  );
}
