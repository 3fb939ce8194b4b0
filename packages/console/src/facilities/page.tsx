import { isRefusal, type Item } from '@catraca/api-client';
import { Alert, Button, Group, Stack } from '@mantine/core';
import { Building2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { usePagedList } from '../api/queries.js';
import { Filters } from '../reports/filters.js';
import { daysIn, useScope, type Scope } from '../reports/scope.js';
import { useAddressState } from '../ui/address-state.js';
import { DataTable, type Column } from '../ui/data-table.js';
import { ExportButtons } from '../ui/download-button.js';
import { Hint, PageHeader, Section } from '../ui/layout.js';
import { Empty, Loaded, More } from '../ui/states.js';
import { useColumns } from './columns.js';

const MOST_DAYS = 366;

const VIEWS = {
  rooms: { route: '/analytics/facilities', file: 'facilities' },
  empty: { route: '/analytics/facilities/empty', file: 'booked-but-empty' },
  unbooked: { route: '/analytics/facilities/unbooked', file: 'used-but-not-booked' },
  smaller: { route: '/analytics/facilities/smaller-rooms', file: 'smaller-rooms' },
} as const;
type View = keyof typeof VIEWS;
type Row = Item<(typeof VIEWS)[View]['route']>;

const NAMES = Object.keys(VIEWS) as View[];

function Report({ view, scope }: { view: View; scope: Scope }): ReactNode {
  const t = useTranslations('facilities');
  const { route, file } = VIEWS[view];
  const columns = useColumns()[view] as Column<Row>[];
  const report = usePagedList(route, { query: scope });
  const noRooms = <Empty icon={Building2} title={t('noRooms')} />;
  if (isRefusal(report.error, 'room_not_found')) return noRooms;
  const name = `${file}-${scope.from}-${scope.to}`;
  return (
    <Section title={t(view)} action={<ExportButtons route={route} query={scope} name={name} />}>
      <Hint>{t(`${view}Hint`)}</Hint>
      <Loaded<Row[]>
        query={report}
        empty={view === 'rooms' ? noRooms : <Empty icon={Building2} title={t(`${view}None`)} />}
      >
        {(rows) => <DataTable rows={rows} columns={columns} />}
      </Loaded>
      <More query={report} />
    </Section>
  );
}

export default function FacilitiesPage(): ReactNode {
  const t = useTranslations('facilities');
  const [scope, change] = useScope();
  const [asked, choose] = useAddressState('view');
  const view = NAMES.find((it) => it === asked) ?? 'rooms';
  const days = daysIn(scope);
  return (
    <>
      <PageHeader title={t('title')} description={t('description')} />
      <Stack>
        <Filters scope={scope} change={change} />
        <Group gap="xs" role="group" aria-label={t('view')} className="screen-only">
          {NAMES.map((name) => (
            <Button
              key={name}
              variant={name === view ? 'filled' : 'default'}
              aria-pressed={name === view}
              onClick={() => choose(name)}
            >
              {t(name)}
            </Button>
          ))}
        </Group>
        {days >= 1 && days <= MOST_DAYS ? (
          <Report key={view} view={view} scope={scope} />
        ) : (
          <Alert color="yellow">{t('badRange')}</Alert>
        )}
      </Stack>
    </>
  );
}
