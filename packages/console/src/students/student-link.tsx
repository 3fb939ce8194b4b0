import { Anchor } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useTranslations } from 'use-intl';
import { ApiError } from '../api/client.js';
import { useResource } from '../api/queries.js';
import type { Student } from '../api/resources.js';

const FRESH_MS = 300_000;

/** Visits hold only a student's id, and not even that once the student is erased. */
export function StudentLink({ id }: { id: string | null }): ReactNode {
  const t = useTranslations('students');
  const path = `/students/${id}`;
  const { data, error } = useResource<Student>(path, { enabled: id !== null, staleTime: FRESH_MS });
  if (id === null || (error instanceof ApiError && error.status === 404)) return t('removed');
  return (
    <Anchor component={Link} to={path}>
      {data?.name ?? '…'}
    </Anchor>
  );
}
