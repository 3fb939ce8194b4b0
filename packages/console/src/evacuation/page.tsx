import { Button, Group, Stack, Text } from '@mantine/core';
import { DoorOpen, Printer, RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { withQuery } from '../api/client.js';
import { useResource, useWholeList, type Page } from '../api/queries.js';
import type { Room } from '../api/resources.js';
import { BuildingSelect } from '../live/building-select.js';
import { useAddressState } from '../ui/address-state.js';
import { ExportButtons } from '../ui/download-button.js';
import { PageHeader } from '../ui/page-header.js';
import { Empty, Loaded } from '../ui/states.js';
import { RollCall, type Evacuee } from './roll-call.js';

export default function EvacuationPage(): ReactNode {
  const t = useTranslations('evacuation');
  const format = useFormatter();
  const [building, setBuilding] = useAddressState('building');
  const rooms = useWholeList<Room>('/rooms');
  const path = withQuery('/evacuation', { building });
  // The list holds still during a roll call, and an old one is never shown on coming back.
  const list = useResource<Page<Evacuee>>(path, {
    refetchOnWindowFocus: false,
    refetchOnReconnect: false,
    gcTime: 0,
  });
  const summary =
    list.data &&
    t('summary', {
      count: list.data.items.length,
      place: building || t('campus'),
      time: format.dateTime(list.dataUpdatedAt, 'moment'),
    });
  return (
    <>
      <PageHeader title={t('title')} description={summary}>
        <ExportButtons path={path} name="evacuation" />
        <Button leftSection={<Printer size={16} />} disabled={!list.data} onClick={() => print()}>
          {t('print')}
        </Button>
      </PageHeader>
      <Stack>
        <Group gap="xs" className="screen-only">
          <BuildingSelect rooms={rooms.data} value={building} onChange={setBuilding} />
          <Button
            variant="default"
            leftSection={<RefreshCw size={16} />}
            loading={list.isRefetching}
            onClick={() => void list.refetch()}
          >
            {t('refresh')}
          </Button>
        </Group>
        <Text size="sm" c="dimmed">
          {t('caveat')}
        </Text>
        <Loaded query={list}>
          {({ items }) =>
            items.length > 0 ? (
              <RollCall people={items} />
            ) : (
              <Empty icon={DoorOpen} title={t('nobody')} />
            )
          }
        </Loaded>
      </Stack>
    </>
  );
}
