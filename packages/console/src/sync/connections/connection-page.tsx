import { Alert, Button, Code, Group, Stack, Text } from '@mantine/core';
import { Play } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link, useNavigate, useParams } from 'react-router';
import { useTranslations } from 'use-intl';
import { api } from '../../api/client.js';
import { useResource } from '../../api/queries.js';
import { useServerText } from '../../i18n/server-text.js';
import { useIsAdmin } from '../../session/session.js';
import { ConfirmButton } from '../../ui/dialog.js';
import { PageHeader } from '../../ui/page-header.js';
import { Panel } from '../../ui/panel.js';
import { Loaded } from '../../ui/states.js';
import { Downloads } from '../downloads.js';
import { JobList } from '../jobs/job-list.js';
import { StartJob } from '../jobs/start-job.js';
import classes from '../sync.module.css';
import { connectionPath, type Connection } from '../types.js';
import { useMomentText, useWording } from '../wording.js';
import { QuotaPanel } from './gauges.js';

function Actions({ connection }: { connection: Connection }): ReactNode {
  const t = useTranslations();
  const navigate = useNavigate();
  const [isStarting, setStarting] = useState(false);
  const path = connectionPath(connection.name);
  async function remove(): Promise<void> {
    await api('DELETE', path, { version: connection.version });
    await navigate('/sync');
  }
  return (
    <>
      {useIsAdmin() && (
        <>
          <ConfirmButton
            label={t('common.delete')}
            consequence={t('sync.deleteHint')}
            act={remove}
          />
          <Button variant="default" component={Link} to={`/sync${path}/edit`}>
            {t('common.edit')}
          </Button>
        </>
      )}
      <Button leftSection={<Play size={16} />} onClick={() => setStarting(true)}>
        {t('sync.startJob')}
      </Button>
      {isStarting && <StartJob connection={connection} close={() => setStarting(false)} />}
    </>
  );
}

function Schedules({ schedule }: Pick<Connection, 'schedule'>): ReactNode {
  const t = useTranslations('sync');
  const textOf = useMomentText();
  return (
    <Panel title={t('schedules')} description={schedule.length === 0 ? t('noSchedule') : undefined}>
      {schedule.map(({ name, cron, nextRunAt }) => (
        <Group key={name} justify="space-between" gap="xs">
          <Text size="sm">
            <Code>{cron}</Code> {name !== 'default' && name}
          </Text>
          <Text size="sm" c="dimmed">
            {t('nextRun', { time: textOf(nextRunAt) })}
          </Text>
        </Group>
      ))}
    </Panel>
  );
}

export function ConnectionPage(): ReactNode {
  const t = useTranslations('sync');
  const titleOf = useWording('connectors');
  const serverText = useServerText();
  const { name = '' } = useParams();
  const query = useResource<Connection>(connectionPath(name), { refetchInterval: 10_000 });
  const { data } = query;
  const about =
    data &&
    `${titleOf(data.connector) ?? data.connector} · ${t('accountCount', { count: data.accountCount })}`;
  return (
    <>
      <PageHeader title={name} description={about} back={{ to: '/sync', label: t('title') }}>
        {data && <Actions connection={data} />}
      </PageHeader>
      <Loaded query={query}>
        {(connection) => (
          <>
            {connection.pausedBecause !== null && (
              <Alert color="red" title={t('connectionPaused')}>
                {serverText(connection.pausedBecause)}
              </Alert>
            )}
            {connection.warnings.map((warning) => (
              <Alert key={warning} color="yellow">
                {serverText(warning)}
              </Alert>
            ))}
            <div className={classes.halves}>
              <QuotaPanel name={name} />
              <Stack>
                <Schedules schedule={connection.schedule} />
                <Downloads connection={connection} />
              </Stack>
            </div>
            <JobList connection={name} />
          </>
        )}
      </Loaded>
    </>
  );
}
