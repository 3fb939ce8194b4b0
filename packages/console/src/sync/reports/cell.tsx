import type { ConnectorReport, ReportLink } from '@catraca/api-client';
import type { Coded } from '@catraca/api-client/translate';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useServerText } from '../../i18n/server-text.js';
import { useValueText } from '../value-text.js';
import { entryOf } from '../entry-of.js';
import classes from './reports.module.css';

export type Column = ConnectorReport['columns'][number];

export interface Row {
  [column: string]: unknown;
  $links?: ReportLink[];
  $messages?: Record<string, Coded>;
}

export const hasValue = (row: Row, { name }: Column): boolean => (row[name] ?? '') !== '';

/** A value in the reader's language, in its tone if it has one. */
export function Cell({ row, column }: { row: Row; column: Column }): ReactNode {
  const textOf = useValueText();
  const say = useServerText();
  const value = row[column.name];
  const text = textOf(value, column);
  if (!text) return null;
  if (column.type === 'notice') {
    return (
      <span className={classes.toned} data-tone="warning">
        <TriangleAlert size={14} aria-hidden />
        {say(text, entryOf(row.$messages, column.name))}
      </span>
    );
  }
  const tones = textOf(value, {})
    .split('; ')
    .map((code) => entryOf(column.tones, code));
  const tone = (['bad', 'warning', 'good'] as const).find((it) => tones.includes(it));
  if (!tone) return text;
  return (
    <span className={classes.toned} data-tone={tone}>
      {text}
    </span>
  );
}
