import type { Connection } from '@catraca/api-client';
import {
  Alert,
  Anchor,
  Badge,
  Box,
  Button,
  Card,
  Group,
  NativeSelect,
  Stack,
  Text,
} from '@mantine/core';
import { Plug, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link, Navigate, Route, Routes, useParams } from 'react-router';
import { useTranslations } from 'use-intl';
import { useGet, usePagedList } from '../api/queries.js';
import { useIsAdmin } from '../session/session.js';
import { PageHeader, Tiles } from '../ui/layout.js';
import { Empty, Loaded, Loading, More } from '../ui/states.js';
import { ConnectionForm } from './connections/connection-form.js';
import { ConnectionPage } from './connections/connection-page.js';
import { FullestGauge } from './connections/gauges.js';
import { JobList } from './jobs/job-list.js';
import { JobPage } from './jobs/job-page.js';
import { connectionPage } from './links.js';
import { useConnector, useConnectors } from './queries.js';
import { RecordsPage } from './records/records-page.js';
import { InWordsOf, useLabel } from './wording.js';

/** Each card reads its own quota. */
const CARDS_PER_PAGE = 12;

function ConnectionCard({ connection }: { connection: Connection }): ReactNode {
  const t = useTranslations('sync');
  const labelOf = useLabel();
  const { name, pausedBecause } = connection;
  const connector = useConnector(connection.connector);
  const quota = useGet('/connections/{name}/quota', { path: { name }, refetchInterval: 5000 });
  return (
    <Card padding="md">
      <Group justify="space-between" wrap="nowrap">
        <Anchor component={Link} to={connectionPage(name)} fw={600} truncate>
          {name}
        </Anchor>
        {pausedBecause !== null && <Badge color="red">{t('paused')}</Badge>}
      </Group>
      <Text size="sm" c="dimmed" mb="sm">
        {labelOf(connector ?? { name: connection.connector })}
      </Text>
      {quota.data && <FullestGauge quota={quota.data} connector={connector} />}
    </Card>
  );
}

function Overview(): ReactNode {
  const t = useTranslations('sync');
  const connections = usePagedList('/connections', {
    query: { limit: CARDS_PER_PAGE },
    refetchInterval: 10_000,
  });
  const create = useIsAdmin() && (
    <Button component={Link} to="/sync/new" leftSection={<Plus size={16} />}>
      {t('newConnection')}
    </Button>
  );
  const none = (
    <Empty icon={Plug} title={t('noConnections')} description={t('noConnectionsHint')}>
      {create}
    </Empty>
  );
  return (
    <>
      <PageHeader title={t('title')} description={t('description')}>
        {connections.data?.length !== 0 && create}
      </PageHeader>
      <Loaded query={connections} empty={none}>
        {(items) => (
          <>
            <Tiles min="clamp(17rem, 30%, 30rem)">
              {items.map((it) => (
                <ConnectionCard key={it.name} connection={it} />
              ))}
            </Tiles>
            <More query={connections} />
            <JobList />
          </>
        )}
      </Loaded>
    </>
  );
}

const FORM_WIDTH = '52rem';

function NewConnectionPage(): ReactNode {
  const t = useTranslations('sync');
  const labelOf = useLabel();
  const { data: all = [] } = useConnectors();
  const [chosen, choose] = useState<string>();
  const connector = useConnector(chosen) ?? all[0];
  return (
    <Box maw={FORM_WIDTH}>
      <PageHeader title={t('newConnection')} back={{ to: '/sync', label: t('title') }} />
      <Stack>
        <NativeSelect
          label={t('connector')}
          value={connector?.name}
          onChange={({ target }) => choose(target.value)}
          data={all.map((it) => ({ value: it.name, label: labelOf(it) }))}
        />
        <InWordsOf connector={connector}>
          {connector && <ConnectionForm key={connector.name} connector={connector} />}
        </InWordsOf>
      </Stack>
    </Box>
  );
}

function EditConnectionPage(): ReactNode {
  const t = useTranslations('sync');
  const missing = useTranslations('waits')('unknown_connector');
  const { name = '' } = useParams();
  const query = useGet('/connections/{name}', { path: { name } });
  const connector = useConnector(query.data?.connector);
  function formOf(connection: Connection): ReactNode {
    if (!connector) return <Alert color="red">{missing}</Alert>;
    // A copy from the cache may be out of date already.
    if (!query.isFetchedAfterMount) return <Loading />;
    return <ConnectionForm key={name} connector={connector} connection={connection} />;
  }
  return (
    <Box maw={FORM_WIDTH}>
      <PageHeader title={t('editConnection')} back={{ to: connectionPage(name), label: name }} />
      <InWordsOf connector={connector}>
        <Loaded query={query}>{formOf}</Loaded>
      </InWordsOf>
    </Box>
  );
}

export default function SyncPages(): ReactNode {
  const isAdmin = useIsAdmin();
  // Every page is drawn from them.
  const connectors = useConnectors();
  if (!connectors.data) return <Loaded query={connectors}>{() => null}</Loaded>;
  return (
    <Routes>
      <Route index element={<Overview />} />
      <Route path="connections/:name" element={<ConnectionPage />} />
      <Route path="connections/:name/records" element={<RecordsPage />} />
      <Route path="jobs/:id" element={<JobPage />} />
      {isAdmin && <Route path="new" element={<NewConnectionPage />} />}
      {isAdmin && <Route path="connections/:name/edit" element={<EditConnectionPage />} />}
      <Route path="*" element={<Navigate to="/sync" replace />} />
    </Routes>
  );
}
