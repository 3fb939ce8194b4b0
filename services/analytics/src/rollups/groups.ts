import { hash } from 'node:crypto';
import { buildingKey } from '@catraca/events';

/** The rooms that match what is given. A building of null is the rooms that have none. */
export interface Group {
  building?: string | null;
  type?: string;
}

export function groupId({ building, type }: Group): string {
  const key = JSON.stringify({ building: building && buildingKey(building), type });
  return hash('sha256', key, 'base64url').slice(0, 27);
}

export function groupsOf({ building, type }: Required<Group>): Group[] {
  return [{}, { building }, { type }, { building, type }];
}

export const groupDayId = (group: string, day: number): string => `${group}:${day}`;
