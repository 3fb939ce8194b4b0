import type { AuditEntry } from '@catraca/api-client';
import type { ReactNode } from 'react';
import { useFormatter, useMessages, useTranslations } from 'use-intl';
import { useServerText } from '../i18n/server-text.js';
import { Hint } from '../ui/layout.js';

/** The server's names for those who are not people. */
const OWN_NAMES = new Map<string | null, 'root' | 'roster'>([
  ['CATRACA_ADMIN_TOKEN', 'root'],
  ['Roster', 'roster'],
]);

export function useActorName(): (name: string) => string {
  const t = useTranslations('audit');
  return (name) => {
    const own = OWN_NAMES.get(name);
    return own ? t(own) : name;
  };
}

export function useRoleName(): (role: string) => string {
  const roles = new Map<string, string>(Object.entries(useMessages().roles));
  return (role) => roles.get(role) ?? role;
}

export function Actor({ actor: { name, role } }: Pick<AuditEntry, 'actor'>): ReactNode {
  const t = useTranslations();
  const nameOf = useActorName();
  const roleOf = useRoleName();
  const nameless = t(role === 'student' ? 'students.removed' : 'audit.unknown');
  return (
    <div>
      {name === null ? nameless : nameOf(name)}
      <Hint>{role && roleOf(role)}</Hint>
    </div>
  );
}

export function useSummary(): (entry: Pick<AuditEntry, 'action' | 'summary'>) => string {
  const say = useServerText();
  return ({ action, summary }) => say(summary, { code: action });
}

/** With no zone, it is the device's. */
export function Moment({ time, timeZone }: { time: string; timeZone?: string }): ReactNode {
  const format = useFormatter();
  return format.dateTime(new Date(time), 'moment', timeZone ? { timeZone } : {});
}
