import { Alert, Button, Group, Stack, Text } from '@mantine/core';
import { History, Printer, RefreshCw, SearchX, TriangleAlert } from 'lucide-react';
import { useEffect, useMemo, type ReactNode } from 'react';
import { useFormatter, useNow, useTranslations } from 'use-intl';
import { BuildingSelect } from '../live/building-select.js';
import { useAddressState } from '../ui/address-state.js';
import { prepareForOutages } from '../ui/device.js';
import { ConfirmButton } from '../ui/dialog.js';
import { ExportButtons } from '../ui/download-button.js';
import { Hint, PageHeader } from '../ui/layout.js';
import { Empty, ErrorNote, Loading } from '../ui/states.js';
import type { EvacuationList } from './device-store.js';
import { People } from './people.js';
import { useEvacuationList, useTicks } from './use-list.js';

const OLD_LIST_MS = 120_000;
/** Ticks of this age may be from an earlier alarm. */
const OLD_ROLL_CALL_MS = 3_600_000;
/** With no tick for this long, the list refreshes by itself again. */
const ROLL_CALL_OVER_MS = 900_000;

/** As lenient as the API's filter: nobody should be missed over an accent or a hyphen. */
const names = new Intl.Collator('und', {
  sensitivity: 'base',
  ignorePunctuation: true,
  numeric: true,
});

/** Undefined if there is no such building, as an empty list would read as "everyone is out". */
function partIn(list: EvacuationList, building: string): EvacuationList | undefined {
  if (!building) return list;
  const isIt = (name: string | null): boolean => names.compare(name ?? '', building) === 0;
  if (!list.buildings.some(isIt)) return undefined;
  return {
    ...list,
    items: list.items.filter((it) => isIt(it.building)),
    mayBeInside: list.mayBeInside.filter((it) => isIt(it.building)),
  };
}

/** A list of some buildings must not pass for the whole campus's, least of all on paper. */
const placeOf = ({ limitedTo, unknownBuildings }: EvacuationList): string | undefined =>
  limitedTo?.filter((it) => !unknownBuildings?.includes(it)).join(', ');

function Age(props: { text: 'age' | 'began'; since: number; now: number }): ReactNode {
  const { text, since, now } = props;
  const oldMs = text === 'age' ? OLD_LIST_MS : OLD_ROLL_CALL_MS;
  const t = useTranslations('evacuation');
  const format = useFormatter();
  const age = now - since < 60_000 ? t('justNow') : format.relativeTime(since, now);
  return (
    <Text size="sm" {...(now - since > oldMs && { c: 'red', fw: 600 })}>
      {t(text, { age })}
    </Text>
  );
}

export default function EvacuationPage(): ReactNode {
  const t = useTranslations('evacuation');
  const format = useFormatter();
  const now = useNow({ updateInterval: 10_000 }).getTime();
  const [building, setBuilding] = useAddressState('building');
  const { ticks, tick, clear } = useTicks();
  const tickTimes = Object.values(ticks);
  const isRollCall = tickTimes.some((time) => now - time < ROLL_CALL_OVER_MS);
  const { data, error, isFetching, refetch } = useEvacuationList(isRollCall, now);
  const list = useMemo(() => data && partIn(data, building), [data, building]);
  useEffect(prepareForOutages, []);

  const summary =
    list &&
    t('summary', {
      count: list.items.length + list.mayBeInside.length,
      place: building || placeOf(list) || t('campus'),
      time: format.dateTime(list.readAt, 'moment', { timeZone: list.timeZone }),
    });
  return (
    <>
      <PageHeader title={t('title')} description={summary}>
        <ExportButtons route="/evacuation" query={{ building }} name="evacuation" />
        <Button leftSection={<Printer size={16} />} disabled={!list} onClick={() => print()}>
          {t('print')}
        </Button>
      </PageHeader>
      <Stack>
        <Group gap="xs" className="screen-only">
          <BuildingSelect
            rooms={data?.buildings.map((it) => ({ building: it }))}
            value={building}
            onChange={setBuilding}
          />
          <Button
            variant="default"
            leftSection={<RefreshCw size={16} />}
            loading={isFetching}
            onClick={() => void refetch()}
          >
            {t('refresh')}
          </Button>
        </Group>
        {data?.unknownBuildings?.map((name) => (
          <Alert key={name} color="red" icon={<TriangleAlert size={20} />}>
            {t('unknownBuilding', { name })}
          </Alert>
        ))}
        {data && error && (
          <Alert color="yellow" icon={<History size={20} />}>
            {t('notRefreshed')}
          </Alert>
        )}
        {/* These lines are always there, so that the first tick does not move the names. */}
        {data && (
          <Stack gap={4} align="flex-start" className="screen-only">
            <div>
              <Age text="age" since={data.readAt} now={now} />
              {tickTimes.length > 0 ? (
                <Age text="began" since={Math.min(...tickTimes)} now={now} />
              ) : (
                <Text size="sm">{t('notBegun')}</Text>
              )}
            </div>
            <ConfirmButton
              label={t('clear')}
              consequence={t('clearConsequence')}
              size="compact-sm"
              disabled={tickTimes.length === 0}
              act={() => Promise.resolve(clear())}
            />
          </Stack>
        )}
        {!data && (error ? <ErrorNote error={error} retry={refetch} /> : <Loading />)}
        {data && !list && (
          <Empty icon={SearchX} title={t(data.limitedTo ? 'notYours' : 'noBuilding')} />
        )}
        {list && <People list={list} ticks={ticks} tick={tick} />}
        <Hint>{t('caveat')}</Hint>
      </Stack>
    </>
  );
}
