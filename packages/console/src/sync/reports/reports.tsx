import type { Connector, ConnectorAction, Job } from '@catraca/api-client';
import { NativeSelect } from '@mantine/core';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useAddressFields } from '../../ui/address-state.js';
import { Dialog } from '../../ui/dialog.js';
import { Panel } from '../../ui/layout.js';
import { ActionDone, ActionForm, type Result } from '../connections/actions.js';
import type { Values } from '../form/schema.js';
import { useLabel } from '../wording.js';
import { sharedFilters } from './filters.js';
import { Links } from './links.js';
import { Report } from './report.js';

interface Props {
  connection: string;
  connector?: Connector;
  /** Without one, everything that the connection has stored. */
  job?: Job;
}

/** The report and its filters are in the address, so that a link can open them, and Back return. */
export function Reports({ connection, connector, job }: Props): ReactNode {
  const t = useTranslations('sync');
  const labelOf = useLabel();
  const [address, changeAddress] = useAddressFields(['report', 'filters']);
  const [started, start] = useState<{ action: ConnectorAction; given?: Values }>();
  const [done, setDone] = useState<{ report: string; result: Result }>();
  const top = useRef<HTMLSelectElement>(null);
  useEffect(() => {
    if (address.report) top.current?.scrollIntoView({ block: 'nearest' });
  }, [address.report]);

  const offered = connector?.reports.filter(({ takesJob }) => takesJob || !job) ?? [];
  const chosen = offered.find(({ name }) => name === address.report);
  const report = chosen ?? offered[0];
  if (!connector || !report) return null;
  const filtersText = chosen ? address.filters : '';
  const switchTo = (name: string): void => {
    const next = offered.find((it) => it.name === name)?.filters ?? {};
    changeAddress({ report: name, filters: sharedFilters(filtersText, report.filters, next) });
  };
  const choice = (
    <NativeSelect
      ref={top}
      aria-label={t('report')}
      value={report.name}
      onChange={({ target }) => switchTo(target.value)}
      data={offered.map((it) => ({ value: it.name, label: labelOf(it) }))}
    />
  );
  const close = (): void => start(undefined);
  const startAction = (action: ConnectorAction, given?: Values): void => start({ action, given });
  return (
    <Panel title={t('reports')} actions={choice}>
      {done?.report === report.name && <ActionDone result={done.result} />}
      <Links value={{ connection, connector, report, startAction }}>
        <Report key={report.name} {...{ connection, job, report, filtersText }} />
      </Links>
      {started && (
        <Dialog title={labelOf(started.action)} onClose={close}>
          <ActionForm
            {...started}
            connection={connection}
            onDone={(result) => setDone({ report: report.name, result })}
            close={close}
          />
        </Dialog>
      )}
    </Panel>
  );
}
