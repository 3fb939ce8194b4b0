import type { ConnectorReport, Job, Reply, ReportNotice } from '@catraca/api-client';
import { Alert, Button, Group, Text } from '@mantine/core';
import { useInfiniteQuery } from '@tanstack/react-query';
import { isEqual } from 'es-toolkit';
import { useState, type ReactNode } from 'react';
import { useLocale, useTranslations } from 'use-intl';
import { api } from '../../api/client.js';
import { useServerText } from '../../i18n/server-text.js';
import { useAddressFields } from '../../ui/address-state.js';
import { ExportButtons } from '../../ui/download-button.js';
import { Loading, More } from '../../ui/states.js';
import { Form } from '../form/form.js';
import { Compound } from '../form/schema-field.js';
import { namesIn, type Values } from '../form/schema.js';
import { readExactly } from '../queries.js';
import type { Row } from './cell.js';
import { filtersIn, withChoices } from './filters.js';
import { ReportGrid } from './grid.js';
import { LinkTo } from './links.js';
import { ReportTable } from './table.js';

const ROUTE = '/connections/{name}/reports/{report}';
const ROWS = { atFirst: 10, later: 50, inGrid: 500 };

interface Props {
  connection: string;
  report: ConnectorReport;
  /** Without one, everything that the connection has stored. */
  job?: Job;
  /** As the address has them. */
  filtersText: string;
}

function Notice({ notice }: { notice: ReportNotice }): ReactNode {
  const say = useServerText();
  return (
    <Alert color="yellow">
      <Group gap="xs" justify="space-between">
        {say(notice.text, notice)}
        {notice.link && <LinkTo link={notice.link} />}
      </Group>
    </Alert>
  );
}

function Rows(props: { report: ConnectorReport; rows: Row[]; hasMore: boolean }): ReactNode {
  const t = useTranslations('sync');
  const { grid } = props.report;
  if (props.rows.length === 0) return <Text c="dimmed">{t('noRows')}</Text>;
  return grid ? <ReportGrid {...props} grid={grid} /> : <ReportTable {...props} />;
}

export function Report({ connection, job, report, filtersText }: Props): ReactNode {
  const t = useTranslations('sync');
  const inLanguage = useLocale() === 'en' ? 'en' : 'pt';
  const [, changeAddress] = useAddressFields(['report', 'filters']);
  const schema = withChoices(report.filters);
  // The table and the files follow the filters that were applied, and wait for those that are required.
  const filters = filtersIn(filtersText, schema);
  const [edit, setEdit] = useState<{ of: string; values?: Values }>();
  const typed = edit?.of === filtersText ? edit.values : filters;
  const path = { name: connection, report: report.name };
  const query = { ...filters, job: job?.id, inLanguage } as const;
  const rows = useInfiniteQuery({
    queryKey: [ROUTE, path, query, job?.finishedAt],
    enabled: filters !== undefined,
    initialPageParam: '',
    queryFn({ pageParam: cursor, signal }) {
      const limit = report.grid ? ROWS.inGrid : ROWS[cursor ? 'later' : 'atFirst'];
      return readExactly<Reply<typeof ROUTE>>(
        api.send('get', ROUTE, { path, query: { ...query, limit, cursor }, signal }),
      );
    },
    getNextPageParam: (page) => page.nextCursor,
    // Sharing would copy the exact numbers into plain objects.
    structuralSharing: false,
  });
  function show(): void {
    if (isEqual(filters, typed ?? {})) return void rows.refetch();
    setEdit(undefined);
    changeAddress({ report: report.name, filters: JSON.stringify(typed ?? {}) });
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
  const pages = rows.data?.pages;
  return (
    <>
      <Form schema={schema} submit={show} error={rows.error} buttons={buttons}>
        {hasFilters && (
          <Compound
            schema={schema}
            path=""
            value={typed}
            onChange={(values) => setEdit({ of: filtersText, values })}
          />
        )}
      </Form>
      {rows.isLoading && <Loading />}
      {pages?.[0]?.notices?.map((notice, index) => (
        <Notice key={index} notice={notice} />
      ))}
      {pages && (
        <Rows report={report} rows={pages.flatMap((it) => it.items)} hasMore={rows.hasNextPage} />
      )}
      <More query={rows} />
    </>
  );
}
