import { Alert, NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useFullList } from '../api/queries.js';
import { useConnectors } from '../sync/queries.js';

/** The names of the caller's connections whose connector answers questions. Undefined until known. */
export function useAnswerers(): string[] | undefined {
  const { data: connectors = [] } = useConnectors();
  const answering = connectors.filter(({ questions }) => questions).map(({ name }) => name);
  return useFullList('/connections')
    .data?.filter(({ connector }) => answering.includes(connector))
    .map(({ name }) => name);
}

interface Props {
  answerers: string[] | undefined;
  value: string | undefined;
  onChange: (name: string) => void;
}

/** With one connection there is nothing to choose, and with none it says so. */
export function AnswererField({ answerers, value, onChange }: Props): ReactNode {
  const t = useTranslations('projects');
  if (!answerers || answerers.length === 1) return null;
  if (answerers.length === 0) return <Alert color="yellow">{t('noConnection')}</Alert>;
  return (
    <NativeSelect
      label={t('connection')}
      data={answerers}
      value={value}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
