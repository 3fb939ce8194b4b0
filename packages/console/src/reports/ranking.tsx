import type { Item, Room } from '@catraca/api-client';
import { Button, Center, Group, NativeSelect, Progress, Table, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useGet } from '../api/queries.js';
import { ExportButtons } from '../ui/download-button.js';
import { Panel } from '../ui/layout.js';
import { Loaded } from '../ui/states.js';
import { useEstimateText, useFigureText } from './figures.js';
import { REFRESHING, type Scope } from './scope.js';

const GROUPINGS = { room: 'byRoom', building: 'byBuilding', type: 'byType' } as const;
const ORDERS = ['oversubscribed', 'underused', 'name'] as const;
const COLUMNS = ['frequency', 'occupancy', 'visits', 'peak', 'refusals'] as const;
const FIRST_ROWS = 15;
const MOST_ROWS = 1000;

function RankedRow({ row }: { row: Item<'/analytics/utilisation'> }): ReactNode {
  const t = useTranslations();
  const textOf = useFigureText();
  const estimateOf = useEstimateText();
  const type = row.type as Room['type'] | undefined;
  return (
    <Table.Tr>
      <Table.Th scope="row" fw={550} maw="16rem">
        {row.code ?? row.building ?? t(type ? `rooms.${type}` : 'reports.noBuilding')}
        {row.code && (
          <Text size="xs" c="dimmed">
            {row.building}
          </Text>
        )}
      </Table.Th>
      <Table.Td w="28%">
        <Group gap="xs" wrap="nowrap">
          <Text size="sm" fw={600} miw="3.2rem">
            {textOf('utilisation', row.utilisation)}
          </Text>
          <Progress value={100 * (row.utilisation ?? 0)} flex={1} color="teal.5" aria-hidden />
        </Group>
        <Text size="xs" c="dimmed">
          {estimateOf('utilisation', row)}
        </Text>
      </Table.Td>
      {COLUMNS.map((name) => (
        <Table.Td key={name} ta="right">
          {textOf(name, row[name])}
        </Table.Td>
      ))}
    </Table.Tr>
  );
}

export function Ranking({ scope }: { scope: Scope }): ReactNode {
  const t = useTranslations('reports');
  const more = useTranslations('common')('more');
  const [by, setBy] = useState<keyof typeof GROUPINGS>('room');
  const [sort, setSort] = useState<(typeof ORDERS)[number]>(ORDERS[0]);
  const [limit, setLimit] = useState(FIRST_ROWS);
  const query = { ...scope, by, sort };
  const report = useGet('/analytics/utilisation', { query: { ...query, limit }, ...REFRESHING });

  const actions = (
    <>
      <NativeSelect
        aria-label={t('grouping')}
        value={by}
        onChange={({ target }) => setBy(target.value as typeof by)}
        data={Object.entries(GROUPINGS).map(([value, label]) => ({ value, label: t(label) }))}
      />
      <NativeSelect
        aria-label={t('order')}
        value={sort}
        onChange={({ target }) => setSort(target.value as typeof sort)}
        data={ORDERS.map((value) => ({ value, label: t(value) }))}
      />
      <ExportButtons
        route="/analytics/utilisation"
        query={query}
        name={`utilisation-${scope.from}-${scope.to}`}
      />
    </>
  );
  return (
    <Panel title={t('ranking')} description={t('rankingHint')} actions={actions}>
      <Loaded query={report}>
        {({ items, nextCursor }) => (
          <>
            <Table.ScrollContainer minWidth={600}>
              <Table verticalSpacing="xs" horizontalSpacing="xs">
                <Table.Thead>
                  <Table.Tr>
                    <Table.Th>{t(by)}</Table.Th>
                    <Table.Th>{t('utilisation')}</Table.Th>
                    {COLUMNS.map((name) => (
                      <Table.Th key={name} ta="right">
                        {t(name)}
                      </Table.Th>
                    ))}
                  </Table.Tr>
                </Table.Thead>
                <Table.Tbody>
                  {items.map((row, rank) => (
                    <RankedRow key={rank} row={row} />
                  ))}
                </Table.Tbody>
              </Table>
            </Table.ScrollContainer>
            {nextCursor && (
              <Center>
                {limit < MOST_ROWS ? (
                  <Button variant="default" onClick={() => setLimit(MOST_ROWS)}>
                    {more}
                  </Button>
                ) : (
                  t('restInFile')
                )}
              </Center>
            )}
          </>
        )}
      </Loaded>
    </Panel>
  );
}
