import type { Evacuee } from '@catraca/api-client';
import { Group, Stack, Switch, Title } from '@mantine/core';
import { groupBy } from 'es-toolkit';
import { DoorOpen, SearchX } from 'lucide-react';
import { memo, useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { matches, SearchField } from '../ui/fields.js';
import { Figures, Hint } from '../ui/layout.js';
import { Empty } from '../ui/states.js';
import { tickKeyOf, type Ticks } from './device-store.js';
import classes from './roll-call.module.css';

const PARTS = ['items', 'mayBeInside'] as const;

type Tick = (key: string, isFound: boolean) => void;

/** Plain elements, and memoised, as a whole campus may be thousands of lines. */
const Line = memo(function Line(props: {
  person: Evacuee;
  isFound: boolean;
  isShown: boolean;
  tick: Tick;
}): ReactNode {
  const { person, isFound, isShown, tick } = props;
  const format = useFormatter();
  return (
    <li data-shown={isShown}>
      <label>
        <input
          type="checkbox"
          checked={isFound}
          onChange={({ target }) => tick(tickKeyOf(person), target.checked)}
        />
        <b>{person.name}</b> <span>{person.matricula}</span>{' '}
        <time>
          {format.dateTime(new Date(person.lastSeenAt), 'time', { timeZone: person.timeZone })}
        </time>
      </label>
    </li>
  );
});

interface RollCallProps {
  people: Evacuee[];
  /** Those who match the search. Paper gets everyone. */
  shown: Set<Evacuee>;
  ticks: Ticks;
  tick: Tick;
}

function RollCall({ people, shown, ticks, tick }: RollCallProps): ReactNode {
  return Object.entries(groupBy(people, (it) => it.roomId)).map(([roomId, inside]) => (
    <section key={roomId} className={classes.room} data-shown={inside.some((it) => shown.has(it))}>
      <Title order={3}>
        {[inside[0]?.building, inside[0]?.room].filter(Boolean).join(' · ')}{' '}
        <span>({inside.length})</span>
      </Title>
      <ul>
        {inside.map((person) => (
          <Line
            key={person.studentId}
            person={person}
            isFound={tickKeyOf(person) in ticks}
            isShown={shown.has(person)}
            tick={tick}
          />
        ))}
      </ul>
    </section>
  ));
}

interface Props {
  list: Record<(typeof PARTS)[number], Evacuee[]>;
  ticks: Ticks;
  tick: Tick;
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
