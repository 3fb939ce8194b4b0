import { Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { useFormatter } from 'use-intl';
import classes from './roll-call.module.css';

export interface Evacuee {
  building: string | null;
  roomId: string;
  room: string;
  studentId: string;
  matricula: string;
  name: string;
  checkedInAt: string;
}

/** Plain elements, as a whole campus may be thousands of lines. */
export function RollCall({ people }: { people: Evacuee[] }): ReactNode {
  const format = useFormatter();
  const rooms = new Map<string, Evacuee[]>();
  for (const person of people) {
    if (!rooms.get(person.roomId)?.push(person)) rooms.set(person.roomId, [person]);
  }
  return [...rooms].map(([roomId, inside]) => (
    <section key={roomId} className={classes.room}>
      <Title order={2}>
        {[inside[0]?.building, inside[0]?.room].filter(Boolean).join(' · ')}{' '}
        <span>({inside.length})</span>
      </Title>
      <ul>
        {inside.map(({ studentId, name, matricula, checkedInAt }) => (
          <li key={studentId}>
            <label>
              <input type="checkbox" />
              <b>{name}</b> <span>{matricula}</span>{' '}
              <time>{format.dateTime(new Date(checkedInAt), 'time')}</time>
            </label>
          </li>
        ))}
      </ul>
    </section>
  ));
}
