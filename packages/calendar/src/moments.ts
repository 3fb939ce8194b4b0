import { badProperty } from './calendar.js';
import type { Property } from './components.js';

/** Gives the instant at which a zone's clocks show a wall time. */
export type Zone = (wall: number) => number;

export const UTC: Zone = (wall) => wall;

export interface Moment {
  /** What the clock shows, written as if it were UTC. */
  wall: number;
  /** As the file names it. A floating time and a date have none. */
  zoneName?: string;
  isDate: boolean;
}

const MOMENT = /^(\d{4})(\d\d)(\d\d)(?:T(\d\d)(\d\d)(\d\d)?(Z)?)?$/i;
const DURATION = /^\+?P(?:(\d+)W)?(?:(\d+)D)?(?:T(?:(\d+)H)?(?:(\d+)M)?(?:(\d+)S)?)?$/i;
const SECONDS_IN = [604_800, 86_400, 3600, 60, 1];

export function readMoment({ name, parameters, value }: Property, text = value): Moment {
  const [, year, month, day, hour, minute = '00', second = '00', utc] =
    MOMENT.exec(text.trim()) ?? [];
  const wall = Date.parse(`${year}-${month}-${day}T${hour ?? '00'}:${minute}:${second}Z`);
  // 30 February would be read as a day in March.
  if (new Date(wall).getUTCDate() !== Number(day)) throw badProperty(name, text);
  if (hour === undefined) return { wall, isDate: true };
  const [, quoted, plain] = /;TZID=(?:"([^"]*)"|([^;]*))/i.exec(parameters) ?? [];
  const zoneName = utc ? 'UTC' : (quoted ?? plain)?.replaceAll('\\', '').trim();
  return { wall, zoneName: zoneName === '' ? undefined : zoneName, isDate: false };
}

export function readDuration({ name, value }: Property, text = value): number {
  const amounts = DURATION.exec(text);
  if (!amounts) throw badProperty(name, text);
  return SECONDS_IN.reduce(
    (ms, seconds, at) => ms + Number(amounts[at + 1] ?? 0) * seconds * 1000,
    0,
  );
}

export const valuesOf = ({ value }: Property): string[] => value.split(',').filter(Boolean);
