import { instantOf } from '@catraca/events';
import { MINUTE_MS, timeZoneField } from '@catraca/platform/basics';
import { findIana } from 'windows-iana';
import type { Zone } from './moments.js';

/** As Outlook shows a zone: "(UTC-03:00) Brasília". */
const LABEL = /^\(?(?:UTC|GMT) ?(?:([+-]\d\d?)(?:[:.]?(\d\d))?)?\)?(?: (.*))?$/;

/** Where Windows changed its meaning after the library's list was made. */
const REASSIGNED = new Map([
  ['Central Asia Standard Time', 'Asia/Bishkek'],
  ['Mountain Standard Time (Mexico)', 'America/Mazatlan'],
]);

const isIana = (name: string): boolean =>
  /^([a-z]+\/.+|UTC|GMT|[CEW]ET|[A-Z]{3}\d[A-Z]{3})$/i.test(name) &&
  timeZoneField.safeParse(name).success;

const inZone =
  (name: string): Zone =>
  (wall) =>
    instantOf(wall, name);

/** Also where a writer put its own path first, as in /mozilla.org/20050126_1/Europe/Lisbon. */
export function zoneNamed(name: string): Zone | undefined {
  const path = name.split('/');
  const windows = REASSIGNED.get(name) ?? findIana(name, '001')[0];
  const iana = windows ?? [-3, -2, 0].map((from) => path.slice(from).join('/')).find(isIana);
  return iana ? inZone(iana) : undefined;
}

function standardOffset(name: string): number {
  const walls = [Date.UTC(2025, 0, 15), Date.UTC(2025, 6, 15)];
  return Math.min(...walls.map((wall) => wall - instantOf(wall, name)));
}

function zonesAt(place: string): string[] {
  if (place === 'Brasilia') return ['America/Sao_Paulo'];
  const city = `/${place.replaceAll(' ', '_')}`;
  const region = `${place.replace(/ Time \(.*/, '')} Standard Time`;
  const cities = Intl.supportedValuesOf('timeZone').filter((it) => it.endsWith(city));
  return [...findIana(region, '001'), ...cities];
}

/** The offset in a label says nothing of summer time, so its place must be known too, and agree. */
export function zoneLabelled(label: string): Zone | undefined {
  const [whole, hours = '0', minutes = '0', places] = LABEL.exec(label) ?? [];
  if (!whole) return undefined;
  const sign = hours.startsWith('-') ? -1 : 1;
  const offset = (Number(hours) * 60 + sign * Number(minutes)) * MINUTE_MS;
  if (!places) return (wall) => wall - offset;
  const plain = places
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .split(/[,:] ?/, 10);
  const iana = plain.flatMap(zonesAt).find((it) => standardOffset(it) === offset);
  return iana ? inZone(iana) : undefined;
}
