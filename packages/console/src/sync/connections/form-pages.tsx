import { Box, NativeSelect } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useParams } from 'react-router';
import { useTranslations } from 'use-intl';
import { useResource, useWholeList } from '../../api/queries.js';
import { PageHeader } from '../../ui/page-header.js';
import { Loaded, Loading } from '../../ui/states.js';
import { connectionPath, type Connection, type Connector } from '../types.js';
import { useWording } from '../wording.js';
import { ConnectionForm } from './connection-form.js';

const FORM_WIDTH = '52rem';

export function NewConnectionPage(): ReactNode {
  const t = useTranslations('sync');
  const titleOf = useWording('connectors');
  const connectors = useWholeList<Connector>('/connectors');
  const [chosen, choose] = useState<string>();
  return (
    <Box maw={FORM_WIDTH}>
      <PageHeader title={t('newConnection')} back={{ to: '/sync', label: t('title') }} />
      <Loaded query={connectors}>
        {(all) => {
          const connector = all.find(({ name }) => name === chosen) ?? all[0];
          return (
            <>
              <NativeSelect
                label={t('connector')}
                value={connector?.name}
                onChange={({ target }) => choose(target.value)}
                data={all.map(({ name }) => ({ value: name, label: titleOf(name) ?? name }))}
              />
              {connector && <ConnectionForm key={connector.name} connector={connector} />}
            </>
          );
        }}
      </Loaded>
    </Box>
  );
}

export function EditConnectionPage(): ReactNode {
  const t = useTranslations('sync');
  const { name = '' } = useParams();
  const connectors = useWholeList<Connector>('/connectors');
  const query = useResource<Connection>(connectionPath(name));
  function formOf(all: Connector[], connection: Connection): ReactNode {
    const connector = all.find((it) => it.name === connection.connector);
    // A copy from the cache may be out of date already.
    if (!connector || !query.isFetchedAfterMount) return <Loading />;
    return <ConnectionForm key={name} connector={connector} connection={connection} />;
  }
  return (
    <Box maw={FORM_WIDTH}>
      <PageHeader
        title={t('editConnection')}
        back={{ to: `/sync${connectionPath(name)}`, label: name }}
      />
      <Loaded query={connectors}>
        {(all) => <Loaded query={query}>{(connection) => formOf(all, connection)}</Loaded>}
      </Loaded>
    </Box>
  );
}
