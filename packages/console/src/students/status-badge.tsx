import type { Student } from '@catraca/api-client';
import { Badge } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';

/** Nothing for an active student. */
export function StatusBadge({ student }: { student: Student }): ReactNode {
  const t = useTranslations('students');
  if (student.active) return null;
  const isSuspended = student.suspendedAt !== null && !student.suspensionPresumed;
  return <Badge color="gray">{t(isSuspended ? 'suspended' : 'inactive')}</Badge>;
}
