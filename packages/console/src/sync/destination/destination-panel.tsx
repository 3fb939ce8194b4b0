import { isRefusal, type Destination } from '@catraca/api-client';
import { Alert, Badge, Checkbox, Code, Group, Text } from '@mantine/core';
import type { UseQueryResult } from '@tanstack/react-query';
import { useRef, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { api } from '../../api/client.js';
import { useGet } from '../../api/queries.js';
import { useServerText } from '../../i18n/server-text.js';
import { useIsAdmin } from '../../session/session.js';
import { DataTable } from '../../ui/data-table.js';
import { ConfirmButton, DialogButton } from '../../ui/dialog.js';
import { Hint, Panel } from '../../ui/layout.js';
import { ListAlert, Loaded } from '../../ui/states.js';
import { LIVE } from '../queries.js';
import classes from '../sync.module.css';
import { useMomentText } from '../wording.js';
import { DestinationForm } from './destination-form.js';

const COLORS = { copying: 'blue', behind: 'blue', in_step: 'teal', failing: 'red' };

function Columns({ name, columns }: Destination['tables'][number]): ReactNode {
  const t = useTranslations('destination');
  return (
    <details className={classes.record}>
      <summary>{t('table', { name, count: columns.length })}</summary>
      <DataTable
        rows={columns}
        columns={[
          { title: t('field'), cell: ({ field }) => field },
          { title: t('column'), cell: (column) => <Code>{column.name}</Code> },
          { title: t('type'), cell: ({ type }) => t(type) },
        ]}
      />
    </details>
  );
}

function Status({ destination, readAt }: { destination: Destination; readAt: number }): ReactNode {
  const t = useTranslations('destination');
  const say = useServerText();
  const textOf = useMomentText();
  const { url, state, lag, cause, warnings, tables, reachedAt } = destination;
  const since = textOf(new Date(readAt - lag.seconds * 1000).toISOString());
  return (
    <>
      <Group gap="xs">
        <Badge color={COLORS[state]}>{t(state)}</Badge>
        <Text size="sm" maw="100%">
          {url}
        </Text>
      </Group>
      {lag.changes > 0 && (
        <Text size="sm">{t('waiting', { changes: lag.changes, time: since })}</Text>
      )}
      {cause && (
        <Alert color="red" title={say(cause.text, cause)}>
          {t('retrying')}
        </Alert>
      )}
      <ListAlert color="yellow" items={warnings.map((it) => say(it.text, it))} />
      {tables.map((table) => (
        <Columns key={table.name} {...table} />
      ))}
      {tables.length === 0 && <Hint>{t('noTables')}</Hint>}
      {reachedAt && <Hint>{t('reachedAt', { time: textOf(reachedAt) })}</Hint>}
    </>
  );
}

function Remove({ connection }: { connection: string }): ReactNode {
  const t = useTranslations('destination');
  // The box keeps its own tick, so that it is clear each time the dialog opens.
  const drop = useRef<HTMLInputElement>(null);
  const remove = (): Promise<unknown> =>
    api.delete('/connections/{name}/destination', {
      path: { name: connection },
      query: { dropTables: drop.current?.checked },
    });
  return (
    <ConfirmButton
      label={t('stop')}
      consequence={t('stopHint')}
      details={<Checkbox ref={drop} label={t('drop')} />}
      act={remove}
    />
  );
}

function Controls(props: { connection: string; destination?: Destination }): ReactNode {
  const t = useTranslations('destination');
  return (
    <>
      {props.destination && <Remove connection={props.connection} />}
      <DialogButton wide variant="default" label={t(props.destination ? 'change' : 'set')}>
        {(close) => <DestinationForm {...props} close={close} />}
      </DialogButton>
    </>
  );
}

const isMissing = (error: Error | null): boolean => isRefusal(error, 'destination_not_found');

export const useDestination = (name: string): UseQueryResult<Destination> =>
  useGet('/connections/{name}/destination', {
    path: { name },
    refetchInterval: ({ state }) => !isMissing(state.error) && LIVE.refetchInterval,
  });

export function DestinationPanel({ connection }: { connection: string }): ReactNode {
  const t = useTranslations('destination');
  const isAdmin = useIsAdmin();
  const query = useDestination(connection);
  const hasNone = isMissing(query.error);
  const destination = hasNone ? undefined : query.data;
  if (!isAdmin && (hasNone || query.isPending)) return null;
  return (
    <Panel
      title={t('title')}
      description={t('about')}
      actions={isAdmin && <Controls connection={connection} destination={destination} />}
    >
      {!hasNone && !query.isPending && (
        <Loaded query={query}>
          {(it) => <Status destination={it} readAt={query.dataUpdatedAt} />}
        </Loaded>
      )}
    </Panel>
  );
}
