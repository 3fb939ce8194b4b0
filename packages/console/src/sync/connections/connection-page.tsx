import type { Connection, Connector } from '@catraca/api-client';
import { Alert, Button, Code, Group, Stack, Text } from '@mantine/core';
import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useNavigate, useParams } from 'react-router';
import { useTranslations } from 'use-intl';
import { api } from '../../api/client.js';
import { useGet } from '../../api/queries.js';
import { useServerText } from '../../i18n/server-text.js';
import { useIsAdmin } from '../../session/session.js';
import { ConfirmButton, DialogButton } from '../../ui/dialog.js';
import { Hint, PageHeader, Panel } from '../../ui/layout.js';
import { Loaded } from '../../ui/states.js';
import { DestinationPanel } from '../destination/destination-panel.js';
import { Downloads } from '../downloads.js';
import { JobList } from '../jobs/job-list.js';
import { StartJob } from '../jobs/start-job.js';
import { connectionPage } from '../links.js';
import { useConnector } from '../queries.js';
import { Reports } from '../reports/reports.js';
import classes from '../sync.module.css';
import { InWordsOf, useLabel, useMomentText } from '../wording.js';
import { Actions } from './actions.js';
import { GatewayPanel } from './gateway.js';
import { QuotaPanel } from './gauges.js';
import { Projects } from './projects.js';
import { Spenders } from './spenders.js';

interface Props {
  connection: Connection;
  connector?: Connector;
}

function Controls({ connection: { name, version }, connector }: Props): ReactNode {
  const t = useTranslations();
  const navigate = useNavigate();
  async function remove(): Promise<void> {
    await api.delete('/connections/{name}', { path: { name }, version });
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
          <Button variant="default" component={Link} to={`${connectionPage(name)}/edit`}>
            {t('common.edit')}
          </Button>
        </>
      )}
      {connector && (
        <DialogButton wide leftSection={<Play size={16} />} label={t('sync.startJob')}>
          {(close) => <StartJob connection={name} connector={connector} close={close} />}
        </DialogButton>
      )}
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
          <Hint>{t('nextRun', { time: textOf(nextRunAt) })}</Hint>
        </Group>
      ))}
    </Panel>
  );
}

function Details({ connection, connector }: Props): ReactNode {
  const t = useTranslations('sync');
  const say = useServerText();
  const { name, pauseMessage, warningMessages } = connection;
  return (
    <>
      {pauseMessage && (
        <Alert color="red" title={t('connectionPaused')}>
          {say(pauseMessage.text, pauseMessage)}
        </Alert>
      )}
      {warningMessages.map((warning) => (
        <Alert key={warning.text} color="yellow">
          {say(warning.text, warning)}
        </Alert>
      ))}
      <div className={classes.halves}>
        <QuotaPanel name={name} connector={connector} />
        <Stack>
          <Schedules schedule={connection.schedule} />
          <Downloads connection={name} connector={connector} />
        </Stack>
      </div>
      <Spenders name={name} connector={connector} />
      <Actions connection={name} actions={connector?.actions ?? []} />
      <Reports connection={name} connector={connector} />
      <Projects connection={name} />
      <DestinationPanel connection={name} />
      <JobList connection={name} />
      {connector && <GatewayPanel name={name} />}
    </>
  );
}

export function ConnectionPage(): ReactNode {
  const t = useTranslations('sync');
  const labelOf = useLabel();
  const { name = '' } = useParams();
  const query = useGet('/connections/{name}', { path: { name }, refetchInterval: 10_000 });
  const { data } = query;
  const connector = useConnector(data?.connector);
  const about =
    data &&
    `${labelOf(connector ?? { name: data.connector })} · ${t('accountCount', { count: data.accountCount })}`;
  return (
    <InWordsOf key={name} connector={connector}>
      <PageHeader title={name} description={about} back={{ to: '/sync', label: t('title') }}>
        {data && <Controls connection={data} connector={connector} />}
      </PageHeader>
      <Loaded query={query}>{(it) => <Details connection={it} connector={connector} />}</Loaded>
    </InWordsOf>
  );
}
