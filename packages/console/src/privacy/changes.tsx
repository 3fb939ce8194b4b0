import type { AuditEntry } from '@catraca/api-client';
import { Text, VisuallyHidden } from '@mantine/core';
import type { ReactNode } from 'react';
import { useMessages, useTranslations } from 'use-intl';
import { useFieldLabel } from '../i18n/server-text.js';
import { RoomCode } from '../rooms/names.js';
import { Moment, useRoleName } from './entry-parts.js';

/** An entry with more fields than this shows them on request. */
const MOST_SHOWN = 4;
const TIME = /^\d{4}-\d\d-\d\dT[\d:.]+Z$/;

const isBlank = (value: unknown): boolean =>
  value === undefined || value === null || (Array.isArray(value) && value.length === 0);

function Value(props: { field: string; value: unknown; timeZone: string }): ReactNode {
  const { field, value, timeZone } = props;
  const t = useTranslations();
  const roleOf = useRoleName();
  const statuses = new Map<string, string>(Object.entries(useMessages().statuses));
  const known = new Map<string, string>(Object.entries(useMessages().auditValues));
  if (isBlank(value)) return '—';
  if (typeof value === 'boolean') return t(value ? 'common.yes' : 'common.no');
  if (Array.isArray(value) && value.every((it) => typeof it === 'string')) return value.join(', ');
  if (typeof value !== 'string') return JSON.stringify(value);
  if (value === '(hidden)') return <i>{t('audit.hidden')}</i>;
  if (field === 'roomId') return <RoomCode id={value} />;
  if (field === 'role') return roleOf(value);
  if (field === 'attendance') return statuses.get(value) ?? value;
  if (field === 'way' || field === 'kind') return known.get(value) ?? value;
  const isTime = TIME.test(value) && !Number.isNaN(Date.parse(value));
  return isTime ? <Moment time={value} timeZone={timeZone} /> : value;
}

/** An edit's fields with both values, or else the fields of what was added, deleted or asked for. */
export function Changes(props: { entry: AuditEntry; timeZone: string }): ReactNode {
  const { entry, timeZone } = props;
  const { before, after } = entry;
  const t = useTranslations('audit');
  const ownLabels = new Map<string, string>(Object.entries(useMessages().auditFields));
  const labelOf = useFieldLabel();
  const fields = Object.keys({ ...before, ...after }).filter(
    (field) => field !== 'studentId' && !(isBlank(before?.[field]) && isBlank(after?.[field])),
  );
  const lines = fields.map((field) => (
    <Text key={field} size="sm" style={{ overflowWrap: 'anywhere' }}>
      <Text span inherit c="dimmed">
        {ownLabels.get(field) ?? labelOf(field)}:
      </Text>{' '}
      {before && after && field in before && (
        <>
          <Value field={field} value={before[field]} timeZone={timeZone} />{' '}
          <span aria-hidden>→</span>
          <VisuallyHidden>{t('becomes')}</VisuallyHidden>{' '}
        </>
      )}
      <Value field={field} value={(after ?? before)?.[field]} timeZone={timeZone} />
    </Text>
  ));
  if (lines.length <= MOST_SHOWN) return <div>{lines}</div>;
  return (
    <details>
      <summary>{t('moreFields', { count: lines.length })}</summary>
      {lines}
    </details>
  );
}
