import type { AuditEntry } from '@catraca/api-client';
import { Anchor, Button, Stack } from '@mantine/core';
import { ScrollText, UserX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useTranslations } from 'use-intl';
import { useGet, usePagedList } from '../api/queries.js';
import { useAddressFields, withQuery } from '../ui/address-state.js';
import { PagedTable } from '../ui/data-table.js';
import { ExportButtons } from '../ui/download-button.js';
import { Hint, PageHeader } from '../ui/layout.js';
import { Empty, Loaded } from '../ui/states.js';
import { AuditFilters, ChosenStudent } from './audit-filters.js';
import { Changes } from './changes.js';
import { Actor, Moment, useActorName, useSummary } from './entry-parts.js';

/** A student's name leads to all that the trail has of them. */
function Subject({ entry }: { entry: AuditEntry }): ReactNode {
  const t = useTranslations('students');
  const nameOf = useActorName();
  const { subject, studentId, studentName } = entry;
  if (!studentId)
    return subject.type === 'student' ? t('removed') : subject.name && nameOf(subject.name);
  return (
    <Anchor component={Link} to={withQuery('/audit', { studentId })}>
      {studentName ?? t('removed')}
    </Anchor>
  );
}

export default function AuditPage(): ReactNode {
  const t = useTranslations('audit');
  const erasures = useTranslations('erasures');
  const [filter, change] = useAddressFields(['actor', 'action', 'from', 'to', 'studentId']);
  const campus = useGet('/campus');
  const entries = usePagedList('/audit', { query: filter });
  const summaryOf = useSummary();
  const isNamed = entries.data?.some(({ studentId }) => studentId !== null) ?? false;
  return (
    <>
      <PageHeader title={t('title')} description={t('description')}>
        <Button component={Link} to="/erasures" variant="default" leftSection={<UserX size={16} />}>
          {erasures('title')}
        </Button>
        <ExportButtons route="/audit" query={filter} name="audit" />
      </PageHeader>
      <Stack>
        <AuditFilters filter={filter} change={change} />
        {filter.studentId && <ChosenStudent filter={filter} change={change} isNamed={isNamed} />}
        <Loaded query={campus}>
          {({ timeZone }) => (
            <>
              <Hint>{t('clock', { zone: timeZone })}</Hint>
              <PagedTable
                query={entries}
                empty={<Empty icon={ScrollText} title={t('none')} />}
                columns={[
                  { title: t('what'), cell: summaryOf },
                  { title: t('subject'), cell: (it) => <Subject entry={it} /> },
                  { title: t('who'), cell: (it) => <Actor actor={it.actor} /> },
                  { title: t('when'), cell: (it) => <Moment time={it.at} timeZone={timeZone} /> },
                  { title: t('details'), cell: (it) => <Changes entry={it} timeZone={timeZone} /> },
                ]}
              />
            </>
          )}
        </Loaded>
      </Stack>
    </>
  );
}
