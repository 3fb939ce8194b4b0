import type { Register } from '@catraca/api-client';
import { Anchor, VisuallyHidden } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useFormatter, useTranslations } from 'use-intl';
import { Hint } from '../ui/layout.js';
import classes from './attendance.module.css';
import { Percentage, rollPath } from './parts.js';

const LEGEND = ['present', 'late', 'absent', 'excused', 'not_recorded'] as const;

/** The paper register: students down, meetings across. Each date opens its roll. */
export function RegisterGrid({ meetings, items }: Pick<Register, 'meetings' | 'items'>): ReactNode {
  const t = useTranslations('attendance');
  const words = useTranslations('statuses');
  const letters = useTranslations('statusLetters');
  const format = useFormatter();
  return (
    <>
      <div className={classes.grid} role="region" aria-label={t('byMeeting')} tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th scope="col">{t('student')}</th>
              <th scope="col">{t('percentage')}</th>
              {meetings.map(({ id, startsAt, timeZone }) => (
                <th key={id} scope="col">
                  <Anchor component={Link} to={rollPath(id)} size="xs" display="block">
                    {format.dateTime(new Date(startsAt), {
                      day: '2-digit',
                      month: '2-digit',
                      timeZone,
                    })}
                    <br />
                    {format.dateTime(new Date(startsAt), 'time', { timeZone })}
                  </Anchor>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {items.map(({ studentId, name, percentage, atRisk, statuses }) => (
              <tr key={studentId}>
                <th scope="row">{name}</th>
                <td data-status={atRisk ? 'absent' : undefined}>
                  <Percentage value={percentage} />
                </td>
                {statuses.map((status, at) => (
                  <td key={at} data-status={status}>
                    <span aria-hidden>{status && letters(status)}</span>
                    {status && <VisuallyHidden>{words(status)}</VisuallyHidden>}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <Hint>{LEGEND.map((it) => `${letters(it)} ${words(it)}`).join(' · ')}</Hint>
    </>
  );
}
