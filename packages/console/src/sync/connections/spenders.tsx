import type { Connector, Spender } from '@catraca/api-client';
import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { useGet } from '../../api/queries.js';
import { DataTable, type Column } from '../../ui/data-table.js';
import { Hint, Panel } from '../../ui/layout.js';
import { LIVE } from '../queries.js';
import { entryOf } from '../entry-of.js';
import { useNames } from '../wording.js';

/** Shown once anyone but the jobs has called. */
export function Spenders({ name, connector }: { name: string; connector?: Connector }): ReactNode {
  const t = useTranslations('gateway');
  const format = useFormatter();
  const unitOf = useNames('units', connector?.units);
  const quota = useGet('/connections/{name}/quota', { path: { name }, ...LIVE });
  const spenders = quota.data?.spenders ?? [];
  if (spenders.every(({ tokenId }) => tokenId === null)) return null;

  const who = ({ tokenId, name, sharePercent: percent }: Spender): ReactNode => (
    <>
      {name ?? t(tokenId === null ? 'jobs' : 'administrator')}
      <Hint>{percent !== null && t('share', { percent })}</Hint>
    </>
  );
  const figure = (title: string, of: (row: Spender) => number | null): Column<Spender> => ({
    title,
    isNumeric: true,
    cell: (row) => {
      const value = of(row);
      return value === null ? '—' : format.number(value);
    },
  });
  const units = [...new Set(spenders.flatMap((it) => Object.keys(it.units ?? {})))];
  const columns = [
    { title: t('who'), cell: who },
    figure(t('thisHour'), (it) => it.callsThisHour),
    figure(t('calls'), (it) => it.calls),
    ...units.map((unit) =>
      figure(unitOf(unit), (it) => it.units && (entryOf(it.units, unit) ?? 0)),
    ),
    figure(t('throttles'), (it) => it.throttles),
    figure(t('refusals'), (it) => (it.tokenId === null ? null : it.refusals)),
  ];
  return (
    <Panel title={t('spenders')} description={t('spendersHint')}>
      <DataTable rows={spenders} columns={columns} />
    </Panel>
  );
}
