import { Checkbox, Group, type CheckboxGroupProps } from '@mantine/core';
import { union } from 'es-toolkit';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useFullList } from '../api/queries.js';
import { buildingsOf } from '../live/building-select.js';
import { ErrorNote } from '../ui/states.js';

type Props = Omit<CheckboxGroupProps, 'children'>;

/** What is ticked stays on show, even if it no longer exists. */
export function Choices({ names, ...group }: Props & { names: readonly string[] }): ReactNode {
  return (
    <Checkbox.Group {...group}>
      <Group my="xs">
        {union(names, group.value ?? []).map((name) => (
          <Checkbox key={name} value={name} label={name} />
        ))}
      </Group>
    </Checkbox.Group>
  );
}

export function BuildingChoices(props: Props): ReactNode {
  const t = useTranslations('access');
  const rooms = useFullList('/rooms');
  const names = buildingsOf(rooms.data ?? []);
  return (
    <>
      <Choices label={t('buildings')} description={t('noneIsAll')} names={names} {...props} />
      <ErrorNote error={rooms.error} retry={rooms.refetch} />
    </>
  );
}

export function ConnectionChoices(props: Props): ReactNode {
  const t = useTranslations('access');
  const connections = useFullList('/connections');
  const names = connections.data?.map(({ name }) => name) ?? [];
  return (
    <>
      <Choices label={t('connections')} description={t('noneIsAll')} names={names} {...props} />
      <ErrorNote error={connections.error} retry={connections.refetch} />
    </>
  );
}
