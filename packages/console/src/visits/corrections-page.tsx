import type { Correction } from '@catraca/api-client';
import { Badge, Button } from '@mantine/core';
import { ClipboardPen, Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useTranslations } from 'use-intl';
import { usePagedList } from '../api/queries.js';
import { useActorName } from '../privacy/entry-parts.js';
import { RoomCode, RoomTime } from '../rooms/names.js';
import { StudentLink } from '../students/names.js';
import { PagedTable } from '../ui/data-table.js';
import { PageHeader } from '../ui/layout.js';
import { Empty } from '../ui/states.js';
import { VisitTimes } from './visit-table.js';

function State({ visit }: { visit: Correction['before'] }): ReactNode {
  const t = useTranslations('visits');
  if (!visit) return <Badge color="gray">{t('added')}</Badge>;
  if (visit.voided) return <Badge color="red">{t('voided')}</Badge>;
  return (
    <>
      <RoomCode id={visit.roomId} />, <VisitTimes visit={visit} />
    </>
  );
}

export default function CorrectionsPage(): ReactNode {
  const t = useTranslations('visits');
  const nameOf = useActorName();
  const trail = usePagedList('/corrections', { query: { limit: 25 } });
  return (
    <>
      <PageHeader title={t('corrections')} description={t('correctionsHint')}>
        <Button component={Link} to="/students" leftSection={<Search size={16} />}>
          {t('findStudent')}
        </Button>
      </PageHeader>
      <PagedTable
        query={trail}
        empty={<Empty icon={ClipboardPen} title={t('noCorrections')} />}
        columns={[
          { title: t('student'), cell: (it) => <StudentLink id={it.studentId} /> },
          { title: t('before'), cell: (it) => <State visit={it.before} /> },
          { title: t('after'), cell: (it) => <State visit={it.after} /> },
          { title: t('reason'), cell: (it) => it.reason },
          { title: t('author'), cell: (it) => it.author && nameOf(it.author) },
          {
            title: t('correctedAt'),
            cell: (it) => <RoomTime roomId={it.after.roomId} time={it.correctedAt} />,
          },
        ]}
      />
    </>
  );
}
