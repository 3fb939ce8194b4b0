import type { OpenSession } from '@catraca/api-client';
import { Badge } from '@mantine/core';
import { MonitorSmartphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { api } from '../api/client.js';
import { usePagedList } from '../api/queries.js';
import { useSession } from '../session/session.js';
import { PagedTable, type Column } from '../ui/data-table.js';
import { ConfirmButton } from '../ui/dialog.js';
import { Empty } from '../ui/states.js';

/** One user's sessions, or else all that the reader may see. */
export function SessionList({ userId }: { userId?: string }): ReactNode {
  const t = useTranslations('people');
  const shared = useTranslations();
  const format = useFormatter();
  const ownId = useSession()?.me.id;
  const sessions = usePagedList('/sessions', { query: { userId } });
  const moment = (time: string): string => format.dateTime(new Date(time), 'moment');

  const ending = ({ id, way, role }: OpenSession): ReactNode =>
    id === ownId ? (
      <Badge miw="max-content">{t('thisBrowser')}</Badge>
    ) : (
      <ConfirmButton
        label={t('end')}
        size="compact-sm"
        consequence={t(
          way === 'link' && role === 'staff' ? 'endLinkConsequence' : 'endConsequence',
        )}
        act={() => api.delete('/sessions/{id}', { path: { id } })}
      />
    );
  const whose: Column<OpenSession> = {
    title: t('name'),
    cell: ({ name, role }) => `${name} · ${shared(`roles.${role}`)}`,
  };
  return (
    <PagedTable
      query={sessions}
      empty={<Empty icon={MonitorSmartphone} title={t('noSessions')} />}
      columns={[
        ...(userId ? [] : [whose]),
        { title: t('browser'), cell: (it) => it.browser ?? '—' },
        { title: t('way'), cell: (it) => it.way && t(`way_${it.way}`) },
        { title: t('since'), cell: (it) => moment(it.createdAt) },
        { title: t('lastActive'), cell: (it) => moment(it.lastSeenAt) },
        { title: shared('common.actions'), isActions: true, cell: ending },
      ]}
    />
  );
}
