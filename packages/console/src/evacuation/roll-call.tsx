import type { Evacuee } from '@catraca/api-client';
import { Title } from '@mantine/core';
import { groupBy } from 'es-toolkit';
import { memo, type ReactNode } from 'react';
import { useFormatter } from 'use-intl';
import { tickKeyOf, type Ticks } from './device-store.js';
import classes from './roll-call.module.css';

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

interface Props {
  people: Evacuee[];
  /** Those who match the search. Paper gets everyone. */
  shown: Set<Evacuee>;
  ticks: Ticks;
  tick: Tick;
}

export function RollCall({ people, shown, ticks, tick }: Props): ReactNode {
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
