import { ApiError } from '@catraca/api-client';
import {
  Alert,
  Button,
  Card,
  Center,
  List,
  Loader,
  Stack,
  Text,
  ThemeIcon,
  type AlertProps,
} from '@mantine/core';
import type { UseInfiniteQueryResult, UseQueryResult } from '@tanstack/react-query';
import { CircleAlert, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useServerText } from '../i18n/server-text.js';
import { Hint } from './layout.js';

export function Loading(): ReactNode {
  const t = useTranslations('common');
  return (
    <Center py={64} role="status" aria-label={t('loading')} aria-busy>
      <Loader size="sm" />
    </Center>
  );
}

interface EmptyProps {
  icon: LucideIcon;
  title: string;
  description?: ReactNode;
  /** The way forward: a button, usually. */
  children?: ReactNode;
}

export function Empty({ icon: Icon, title, description, children }: EmptyProps): ReactNode {
  return (
    <Card py={48}>
      <Stack align="center" gap="xs" ta="center" maw={440} mx="auto">
        <ThemeIcon variant="light" size={48} radius="xl">
          <Icon size={24} />
        </ThemeIcon>
        <Text fw={600}>{title}</Text>
        <Hint>{description}</Hint>
        {children}
      </Stack>
    </Card>
  );
}

/** Shows nothing while there is no error. */
export function ErrorNote(props: { error: Error | null; retry?: () => unknown }): ReactNode {
  const { error, retry } = props;
  const t = useTranslations('common');
  const say = useServerText();
  if (!error) return null;
  return (
    <Alert color="red" icon={<CircleAlert size={20} />}>
      <Stack gap="xs" align="flex-start">
        {say(error.message, error instanceof ApiError ? error : {})}
        {retry && (
          <Button size="xs" variant="default" onClick={() => void retry()}>
            {t('retry')}
          </Button>
        )}
      </Stack>
    </Alert>
  );
}

/** Shows nothing while there are no items. */
export function ListAlert({
  items,
  children,
  ...alert
}: AlertProps & { items: string[] }): ReactNode {
  if (items.length === 0) return null;
  return (
    <Alert {...alert}>
      <List size="sm" mb={children ? 'xs' : undefined}>
        {items.map((item, index) => (
          <List.Item key={index}>{item}</List.Item>
        ))}
      </List>
      {children}
    </Alert>
  );
}

interface LoadedProps<T> {
  query: Pick<UseQueryResult<T>, 'data' | 'error'> & { refetch: () => unknown };
  /** Shown in place of a list that has no items. */
  empty?: ReactNode;
  children: (data: T) => ReactNode;
}

/** A query's loading and error states. When a refresh fails, what was read stays under the error. */
export function Loaded<T>({ query, empty, children }: LoadedProps<T>): ReactNode {
  const { data, error, refetch } = query;
  if (data === undefined && !error) return <Loading />;
  const isEmpty = Array.isArray(data) && data.length === 0;
  return (
    <Stack>
      <ErrorNote error={error} retry={refetch} />
      {data !== undefined && (isEmpty && empty ? empty : children(data))}
    </Stack>
  );
}

export function More({ query }: { query: UseInfiniteQueryResult }): ReactNode {
  const t = useTranslations('common');
  if (!query.hasNextPage) return null;
  return (
    <Center>
      <Button
        variant="default"
        loading={query.isFetchingNextPage}
        onClick={() => void query.fetchNextPage()}
      >
        {t('more')}
      </Button>
    </Center>
  );
}
