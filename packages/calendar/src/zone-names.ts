import { instantOf } from '@catraca/events';
import { MINUTE_MS, timeZoneField } from '@catraca/platform/basics';
import windowsZones from 'node-ical/windowsZones.json' with { type: 'json' };
import type { Zone } from './moments.js';

/** As Outlook shows a zone: "(UTC-03:00) Brasília". */
const LABEL = /^\(?(?:UTC|GMT) ?(?:([+-]\d\d?)(?:[:.]?(\d\d))?)?\)?(?: (.*))?$/;

/** Windows no longer has these, but old events still name them. */
const RETIRED = {
  'Armenian Standard Time': 'Asia/Yerevan',
  'Kamchatka Standard Time': 'Asia/Kamchatka',
  'Mexico Standard Time': 'America/Mexico_City',
  'Mexico Standard Time 2': 'America/Mazatlan',
  'Mid-Atlantic Standard Time': 'Etc/GMT+2',
  'tzone://Microsoft/Utc': 'UTC',
  'Coordinated Universal Time': 'UTC',
};

const plain = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
const placesIn = (text: string): string[] => plain(text).split(/[,:;] ?/, 10);

/** Windows' names for zones, and the labels that Outlook has shown for them. */
const WINDOWS = Object.entries(windowsZones).map(
  ([name, { iana }]) => [name, iana[0] ?? ''] as const,
);
const BY_NAME = new Map(
  [...WINDOWS, ...Object.entries(RETIRED)].flatMap(([name, iana]) =>
    name.startsWith('(') ? [] : [[plain(name), iana]],
  ),
);

/** Some programs write the summer's name all year. */
const windowsZone = (name: string): string | undefined =>
  BY_NAME.get(plain(name).replace(' daylight time', ' standard time'));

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
  const windows = windowsZone(name);
  const iana = windows ?? [-3, -2, 0].map((from) => path.slice(from).join('/')).find(isIana);
  return iana ? inZone(iana) : undefined;
}

function standardOffset(name: string): number {
  const walls = [Date.UTC(2025, 0, 15), Date.UTC(2025, 6, 15)];
  return Math.min(...walls.map((wall) => wall - instantOf(wall, name)));
}

function zonesAt(place: string): string[] {
  const city = `/${place.replace(/^city of /, '').replaceAll(' ', '_')}`;
  const region =
    windowsZone(`${place.replace(/ time \(.*/, '')} standard time`) ?? windowsZone(place);
  const cities = Intl.supportedValuesOf('timeZone').filter((it) => plain(it).endsWith(city));
  const labelled = WINDOWS.filter(([name]) =>
    placesIn(LABEL.exec(name)?.[3] ?? '').includes(place),
  );
  return [region ?? [], cities, labelled.map(([, iana]) => iana)].flat();
}

/** The offset in a label says nothing of summer time, so its place must be known too, and agree. */
export function zoneLabelled(label: string): Zone | undefined {
  const [whole, hours = '0', minutes = '0', places] = LABEL.exec(label) ?? [];
  if (!whole) return undefined;
  const sign = hours.startsWith('-') ? -1 : 1;
  const offset = (Number(hours) * 60 + sign * Number(minutes)) * MINUTE_MS;
  if (!places) return (wall) => wall - offset;
  const iana = placesIn(places)
    .filter(Boolean)
    .flatMap(zonesAt)
    .find((it) => standardOffset(it) === offset);
  return iana ? inZone(iana) : undefined;
}
