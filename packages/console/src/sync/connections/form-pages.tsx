import type { Connection } from '@catraca/api-client';
import { Alert, Box, NativeSelect, Stack } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useParams } from 'react-router';
import { useTranslations } from 'use-intl';
import { useGet } from '../../api/queries.js';
import { PageHeader } from '../../ui/layout.js';
import { Loaded, Loading } from '../../ui/states.js';
import { connectionPage } from '../links.js';
import { useConnector, useConnectors } from '../queries.js';
import { InWordsOf, useLabel } from '../wording.js';
import { ConnectionForm } from './connection-form.js';

const FORM_WIDTH = '52rem';

export function NewConnectionPage(): ReactNode {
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

export function EditConnectionPage(): ReactNode {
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
