import { isRefusal, type Student } from '@catraca/api-client';
import { Anchor, Badge } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useTranslations } from 'use-intl';
import { useGet } from '../api/queries.js';

const FRESH_MS = 300_000;

/** Visits hold only a student's id, and not even that once the student is erased. */
export function StudentLink({ id }: { id: string | null }): ReactNode {
  const t = useTranslations('students');
  const { data, error } = useGet('/students/{id}', {
    path: { id: id ?? '' },
    enabled: id !== null,
    staleTime: FRESH_MS,
  });
  if (id === null || isRefusal(error, 'student_not_found')) return t('removed');
  return (
    <Anchor component={Link} to={`/students/${id}`}>
      {data?.name ?? '…'}
    </Anchor>
  );
}

/** Nothing for an active student. */
export function StatusBadge({ student }: { student: Student }): ReactNode {
  const t = useTranslations('students');
  if (student.active) return null;
  const isSuspended = student.suspendedAt !== null && !student.suspensionPresumed;
  return <Badge color="gray">{t(isSuspended ? 'suspended' : 'inactive')}</Badge>;
}
