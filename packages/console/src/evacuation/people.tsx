import type { Evacuee } from '@catraca/api-client';
import { Group, Stack, Switch, Title } from '@mantine/core';
import { DoorOpen, SearchX } from 'lucide-react';
import { useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { matches, SearchField } from '../ui/search-field.js';
import { Figures, Hint } from '../ui/section.js';
import { Empty } from '../ui/states.js';
import { tickKeyOf, type Ticks } from './device-store.js';
import { RollCall } from './roll-call.js';

const PARTS = ['items', 'mayBeInside'] as const;

interface Props {
  list: Record<(typeof PARTS)[number], Evacuee[]>;
  ticks: Ticks;
  tick: (key: string, isFound: boolean) => void;
}

export function People({ list, ticks, tick }: Props): ReactNode {
  const t = useTranslations('evacuation');
  const format = useFormatter();
  const [search, setSearch] = useState('');
  const [hidesFound, setHidesFound] = useState(false);
  const words = useDeferredValue(search);
  const everyone = useMemo(() => [...list.items, ...list.mayBeInside], [list]);
  const matching = useMemo(
    () => everyone.filter((it) => matches(words, it.name, it.matricula, it.room)),
    [everyone, words],
  );
  if (everyone.length === 0) return <Empty icon={DoorOpen} title={t('nobody')} />;

  const isMissing = (person: Evacuee): boolean => !(tickKeyOf(person) in ticks);
  const missing = everyone.filter(isMissing).length;
  const shown = new Set(hidesFound ? matching.filter(isMissing) : matching);
  return (
    <>
      <Figures
        figures={[
          [t('unaccounted'), format.number(missing)],
          [t('found'), format.number(everyone.length - missing)],
        ]}
      />
      <Group className="screen-only">
        <SearchField label={t('search')} value={search} onChange={setSearch} />
        <Switch
          label={t('onlyUnaccounted')}
          checked={hidesFound}
          onChange={({ target }) => setHidesFound(target.checked)}
        />
      </Group>
      {matching.length === 0 && (
        <div className="screen-only">
          <Empty icon={SearchX} title={t('noMatch')} />
        </div>
      )}
      {PARTS.filter((part) => list[part].length > 0).map((part) => (
        <Stack key={part} component="section" aria-label={t(part)} gap="xs">
          <Title order={2}>
            {t(part)} ({format.number(list[part].length)})
          </Title>
          {part === 'mayBeInside' && <Hint>{t('mayBeInsideHint')}</Hint>}
          <RollCall people={list[part]} shown={shown} ticks={ticks} tick={tick} />
        </Stack>
      ))}
    </>
  );
}
