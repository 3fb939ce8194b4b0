import type { Connection, Connector } from '@catraca/api-client';
import { Alert, Button, Stack, Tabs } from '@mantine/core';
import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useNavigate, useParams } from 'react-router';
import { useTranslations } from 'use-intl';
import { api } from '../../api/client.js';
import { useGet } from '../../api/queries.js';
import { useServerText } from '../../i18n/server-text.js';
import { useIsAdmin } from '../../session/session.js';
import { useAddressState } from '../../ui/address-state.js';
import { UnmatchedRooms } from '../../timetable/unmatched-rooms.js';
import { ConfirmButton, DialogButton } from '../../ui/dialog.js';
import { PageHeader } from '../../ui/layout.js';
import { Loaded } from '../../ui/states.js';
import { AccountsPanel } from '../accounts/accounts-panel.js';
import { DestinationPanel, useDestination } from '../destination/destination-panel.js';
import { Downloads } from '../downloads.js';
import { JobList, LatestJob } from '../jobs/job-list.js';
import { StartJob } from '../jobs/start-job.js';
import { connectionPage } from '../links.js';
import { useConnector } from '../queries.js';
import { Reports } from '../reports/reports.js';
import classes from '../sync.module.css';
import { InWordsOf, useAccountNames, useLabel } from '../wording.js';
import { Actions } from './actions.js';
import { GatewayPanel } from './gateway.js';
import { Block, QuotaPanel } from './gauges.js';
import { Projects } from './projects.js';
import { Schedules } from './schedules.js';
import { Spenders } from './spenders.js';

interface Props {
  connection: Connection;
  connector?: Connector;
}

function Controls({ connection: { name, version }, connector }: Props): ReactNode {
  const t = useTranslations();
  const navigate = useNavigate();
  const destination = useDestination(name);
  const hasDestination = destination.data && !destination.error;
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
            details={
              hasDestination && <Alert color="yellow">{t('sync.deleteWithDestinationHint')}</Alert>
            }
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

/** What needs a person, whichever tab is open. */
function Alerts({ connection: { name, pauseMessage, warningMessages } }: Props): ReactNode {
  const t = useTranslations('sync');
  const say = useServerText();
  const destination = useDestination(name);
  return (
    <>
      {pauseMessage && (
        <Alert color="red" title={t('connectionPaused')}>
          {say(pauseMessage.text, pauseMessage)}
        </Alert>
      )}
      <Block name={name} />
      {!destination.error && destination.data?.state === 'failing' && (
        <Alert color="red">{t('destinationFailing')}</Alert>
      )}
      {warningMessages.map((warning) => (
        <Alert key={warning.text} color="yellow">
          {say(warning.text, warning)}
        </Alert>
      ))}
    </>
  );
}

function Details({ connection, connector }: Props): ReactNode {
  const t = useTranslations('sync');
  const accounts = useAccountNames(connector);
  const [chosen, choose] = useAddressState('tab');
  const { name, schedule } = connection;
  const tabs = new Map<string, [label: string, content: ReactNode]>();
  tabs.set('results', [
    t('results'),
    <>
      {connector?.feedsTimetable && <UnmatchedRooms connection={name} />}
      <LatestJob connection={name} />
      <Reports connection={name} connector={connector} />
      <Projects connection={name} />
      <Actions connection={name} actions={connector?.actions ?? []} />
      <Downloads connection={name} connector={connector} />
    </>,
  ]);
  if (!connector?.accounts.areUnused) {
    tabs.set('accounts', [accounts.all, <AccountsPanel name={name} connector={connector} />]);
  }
  tabs.set('jobs', [
    t('jobs'),
    <>
      <div className={classes.halves}>
        <QuotaPanel name={name} connector={connector} />
        <Schedules schedule={schedule} />
      </div>
      <JobList connection={name} />
    </>,
  ]);
  tabs.set('integrations', [
    t('integrations'),
    <>
      <DestinationPanel connection={name} />
      {connector && <GatewayPanel name={name} />}
      <Spenders name={name} connector={connector} />
    </>,
  ]);
  return (
    <>
      <Alerts connection={connection} />
      <Tabs
        keepMounted={false}
        value={tabs.has(chosen) ? chosen : 'results'}
        onChange={(tab) => choose(tab ?? '')}
      >
        <Tabs.List mb="md">
          {[...tabs].map(([tab, [label]]) => (
            <Tabs.Tab key={tab} value={tab}>
              {label}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        {[...tabs].map(([tab, [, content]]) => (
          <Tabs.Panel key={tab} value={tab}>
            <Stack>{content}</Stack>
          </Tabs.Panel>
        ))}
      </Tabs>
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
  const accounts = useAccountNames(connector).all.toLowerCase();
  const facts = data && [
    labelOf(connector ?? { name: data.connector }),
    data.accountCount > 1 && t('accountCount', { count: data.accountCount, accounts }),
  ];
  const about = facts?.filter(Boolean).join(' · ');
  return (
    <InWordsOf key={name} connector={connector}>
      <PageHeader title={name} description={about} back={{ to: '/sync', label: t('title') }}>
        {data && <Controls connection={data} connector={connector} />}
      </PageHeader>
      <Loaded query={query}>{(it) => <Details connection={it} connector={connector} />}</Loaded>
    </InWordsOf>
  );
}
