import type { ConnectorReport, Job, Reply } from '@catraca/api-client';
import { Button, Group, NativeSelect, Text } from '@mantine/core';
import { useInfiniteQuery } from '@tanstack/react-query';
import { isEqual, mapValues } from 'es-toolkit';
import { useState, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { api } from '../api/client.js';
import { DataTable } from '../ui/data-table.js';
import { ExportButtons } from '../ui/download-button.js';
import { Panel } from '../ui/layout.js';
import { Loading, More } from '../ui/states.js';
import { Form } from './form/form.js';
import { Compound } from './form/schema-field.js';
import { namesIn, type Schema, type Values } from './form/schema.js';
import { readExactly } from './queries.js';
import classes from './sync.module.css';
import { useValueText } from './value-text.js';
import { useLabel } from './wording.js';

const ROUTE = '/connections/{name}/reports/{report}';
const ROWS_PER_PAGE = 10;

interface Scope {
  connection: string;
  /** Without one, everything that the connection has stored. */
  job?: Job;
}

function Rows({ report, rows }: { report: ConnectorReport; rows: Values[] }): ReactNode {
  const t = useTranslations('sync');
  const labelOf = useLabel();
  const textOf = useValueText();
  if (rows.length === 0) return <Text c="dimmed">{t('noRows')}</Text>;
  return (
    <div className={classes.wide} role="group" aria-label={labelOf(report)} tabIndex={0}>
      <DataTable<{ row: Values }>
        rows={rows.map((row) => ({ row }))}
        columns={report.columns.map((column) => ({
          title: labelOf(column),
          isNumeric: column.type === 'number',
          cell: ({ row }) => textOf(row[column.name], column),
        }))}
      />
    </div>
  );
}

const YES_OR_NO: Schema = {
  enum: ['true', 'false'],
  'x-options': { true: { en: 'Yes', pt: 'Sim' }, false: { en: 'No', pt: 'Não' } },
};

/** A checkbox could not tell "no" from "either", so such a filter is a choice. */
function withChoices(filters: Schema): Schema {
  const properties = mapValues(filters.properties ?? {}, (it) =>
    it.type === 'boolean' && it.default === undefined
      ? { ...it, ...YES_OR_NO, type: 'string' }
      : it,
  );
  return { ...filters, properties };
}

function Report({ connection, job, report }: Scope & { report: ConnectorReport }): ReactNode {
  const t = useTranslations('sync');
  const schema = withChoices(report.filters);
  const [typed, setTyped] = useState<Values>();
  // The table and the files follow the filters that were applied, and wait for those that are required.
  const [filters, setFilters] = useState<Values | undefined>(schema.required ? undefined : {});
  const path = { name: connection, report: report.name };
  const query = { ...filters, job: job?.id };
  const rows = useInfiniteQuery({
    queryKey: [ROUTE, path, filters, job?.id, job?.finishedAt],
    enabled: filters !== undefined,
    initialPageParam: '',
    queryFn: ({ pageParam: cursor, signal }) =>
      readExactly<Reply<typeof ROUTE>>(
        api.send('get', ROUTE, { path, query: { ...query, limit: ROWS_PER_PAGE, cursor }, signal }),
      ),
    getNextPageParam: (page) => page.nextCursor,
    select: ({ pages }) => pages.flatMap((page) => page.items),
    // Sharing would copy the exact numbers into plain objects.
    structuralSharing: false,
  });
  function show(): void {
    if (isEqual(filters, typed ?? {})) void rows.refetch();
    else setFilters(typed ?? {});
  }
  const hasFilters = namesIn(schema).length > 0;
  const buttons = (
    <Group gap="xs">
      <Button type="submit" variant="light">
        {t(hasFilters ? 'applyFilters' : 'refresh')}
      </Button>
      {rows.isSuccess && (
        <ExportButtons
          name={`${connection}-${report.name}`}
          route={ROUTE}
          path={path}
          query={query}
        />
      )}
    </Group>
  );
  return (
    <>
      <Form schema={schema} submit={show} error={rows.error} buttons={buttons}>
        {hasFilters && <Compound schema={schema} path="" value={typed} onChange={setTyped} />}
      </Form>
      {rows.isLoading && <Loading />}
      {rows.data && <Rows report={report} rows={rows.data} />}
      <More query={rows} />
    </>
  );
}

export function Reports({ reports, ...scope }: Scope & { reports: ConnectorReport[] }): ReactNode {
  const t = useTranslations('sync');
  const labelOf = useLabel();
  const [chosen, choose] = useState<string>();
  const offered = reports.filter(({ takesJob }) => takesJob || !scope.job);
  const report = offered.find(({ name }) => name === chosen) ?? offered[0];
  if (!report) return null;
  const choice = (
    <NativeSelect
      aria-label={t('report')}
      value={report.name}
      onChange={({ target }) => choose(target.value)}
      data={offered.map((it) => ({ value: it.name, label: labelOf(it) }))}
    />
  );
  return (
    <Panel title={t('reports')} actions={choice}>
      <Report key={report.name} {...scope} report={report} />
    </Panel>
  );
}
