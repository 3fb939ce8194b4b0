import { message, MINUTE_MS } from '@catraca/platform/basics';
import { badProperty, CalendarError, EventFault } from './calendar.js';
import { allOf, firstOf, textOf, type Component } from './components.js';
import { readMoment, UTC, valuesOf, type Zone } from './moments.js';
import { readRule, type Expander } from './rules.js';
import { zoneLabelled, zoneNamed } from './zone-names.js';

/** The clocks change at `wall`, as they showed it until then. */
interface Change {
  wall: number;
  from: number;
  to: number;
}

function offsetOf(observance: Component, name: string): number {
  const text = textOf(observance, name);
  const [, sign, hours, minutes] = /^([+-]?)(\d\d)(\d\d)(\d\d)?$/.exec(text) ?? [];
  if (!hours) throw badProperty(name, text);
  return (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * MINUTE_MS;
}

/** The zones that one file names. None is ever guessed, or taken from this machine. */
export class Zones {
  private readonly known = new Map<string, Zone>([['UTC', UTC]]);
  private readonly definitions: Map<string, Component>;

  constructor(
    components: Component[],
    private readonly expander: Expander,
    /** The latest wall time that will be asked about. */
    private readonly last: number,
  ) {
    const zones = components.filter((it) => it.kind === 'VTIMEZONE');
    this.definitions = new Map(zones.map((it) => [textOf(it, 'TZID').replaceAll('"', ''), it]));
  }

  /** A well-known name outranks the file's definition, which may have summer time that was abolished. */
  async find(name: string, title: string): Promise<Zone> {
    const zone =
      this.known.get(name) ?? zoneNamed(name) ?? (await this.defined(name)) ?? zoneLabelled(name);
    if (zone) this.known.set(name, zone);
    if (zone) return zone;
    const shown = name.slice(0, 100).toWellFormed();
    const text = `"${title}" is in the time zone "${shown}", which is unknown and which the file does not define.`;
    const said = message('calendar_zone_unknown', text, { title, zone: shown });
    throw new CalendarError('unknown_time_zone', said);
  }

  private async defined(name: string): Promise<Zone | undefined> {
    const changes: Change[] = [];
    try {
      for (const observance of this.definitions.get(name)?.children ?? []) {
        for (const change of await this.changesOf(observance)) changes.push(change);
      }
    } catch (error) {
      if (error instanceof EventFault) return undefined;
      throw error;
    }
    const [first] = changes.sort((a, b) => a.wall - b.wall);
    if (!first) return undefined;
    // A time that the change skips is read with the earlier offset.
    const isPast = ({ wall, from, to }: Change, time: number): boolean =>
      wall + Math.max(0, to - from) <= time;
    return (wall) => wall - (changes.findLast((it) => isPast(it, wall))?.to ?? first.from);
  }

  private async changesOf(observance: Component): Promise<Change[]> {
    const [start, rule] = [firstOf(observance, 'DTSTART'), firstOf(observance, 'RRULE')];
    if (!start) throw badProperty('DTSTART', '');
    if (rule && !/FREQ=YEARLY/i.test(rule.value)) throw badProperty(rule.name, rule.value);
    const [from, to] = [offsetOf(observance, 'TZOFFSETFROM'), offsetOf(observance, 'TZOFFSETTO')];
    const first = new Date(readMoment(start).wall);
    // Exchange starts its rules in 1601, and others in the year 1.
    if (first.getUTCFullYear() < 1900) first.setUTCFullYear(1970);
    const wall = first.getTime();
    const walls = rule
      ? await this.expander.expand(readRule(rule, wall, ''), (it) => it - from, this.last)
      : [wall];
    const extra = allOf(observance, 'RDATE').flatMap((it) =>
      valuesOf(it).map((text) => readMoment(it, text).wall),
    );
    return [...walls, ...extra].map((it) => ({ wall: it, from, to }));
  }
}
