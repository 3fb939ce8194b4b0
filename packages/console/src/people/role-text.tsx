import type { Caller } from '@catraca/api-client';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';

/** Such as "Staff · Bloco A, Bloco B". */
export function RoleText(props: Pick<Caller, 'role' | 'buildings' | 'connections'>): ReactNode {
  const t = useTranslations('roles');
  const names = props.buildings ?? props.connections;
  return names ? `${t(props.role)} · ${names.join(', ')}` : t(props.role);
}
