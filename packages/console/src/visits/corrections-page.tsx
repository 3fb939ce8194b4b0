import { Badge, Button, Stack } from '@mantine/core';
import { ClipboardPen, Search } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useFormatter, useTranslations } from 'use-intl';
import { usePages } from '../api/queries.js';
import type { VisitState } from '../api/resources.js';
import { RoomCode } from '../rooms/names.js';
import { StudentLink } from '../students/student-link.js';
import { DataTable } from '../ui/data-table.js';
import { PageHeader } from '../ui/page-header.js';
import { Empty, Loaded, More } from '../ui/states.js';
import { VisitTimes } from './visit-table.js';

interface Correction {
  id: string;
  studentId: string | null;
  reason: string | null;
  before: VisitState | null;
  after: VisitState;
  correctedAt: string;
}

function State({ visit }: { visit: VisitState | null }): ReactNode {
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
  const format = useFormatter();
  const trail = usePages<Correction>('/corrections', 25);
  return (
    <>
      <PageHeader title={t('corrections')} description={t('correctionsHint')}>
        <Button component={Link} to="/students" leftSection={<Search size={16} />}>
          {t('findStudent')}
        </Button>
      </PageHeader>
      <Stack>
        <Loaded query={trail}>
          {(rows) =>
            rows.length === 0 ? (
              <Empty icon={ClipboardPen} title={t('noCorrections')} />
            ) : (
              <DataTable
                rows={rows}
                columns={[
                  { title: t('student'), cell: (it) => <StudentLink id={it.studentId} /> },
                  { title: t('before'), cell: (it) => <State visit={it.before} /> },
                  { title: t('after'), cell: (it) => <State visit={it.after} /> },
                  { title: t('reason'), cell: (it) => it.reason },
                  {
                    title: t('correctedAt'),
                    cell: (it) => format.dateTime(new Date(it.correctedAt), 'moment'),
                  },
                ]}
              />
            )
          }
        </Loaded>
        <More query={trail} />
      </Stack>
    </>
  );
}
