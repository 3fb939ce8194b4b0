import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useGet } from '../api/queries.js';
import { useSession } from '../session/session.js';
import { BadgeCard } from '../students/badge-card.js';
import { PageHeader } from '../ui/page-header.js';
import { Section } from '../ui/section.js';
import { VisitTable } from '../visits/visit-table.js';
import { CurrentRoom } from './current-room.js';

export default function PhonePage(): ReactNode {
  const t = useTranslations('phone');
  const me = useSession()?.me;
  const studentId = me?.studentId ?? '';
  const { data: student } = useGet('/students/{id}', { path: { id: studentId } });
  return (
    <Stack maw="40rem" mx="auto" gap={0}>
      <PageHeader title={student?.name ?? me?.name ?? ''} description={student?.matricula} />
      <Stack gap="xl">
        <CurrentRoom studentId={studentId} />
        <BadgeCard studentId={studentId} />
        <Section title={t('history')}>
          <VisitTable studentId={studentId} />
        </Section>
      </Stack>
    </Stack>
  );
}
