import { pacer } from '@catraca/calendar';
import type { Interval } from '@catraca/events';
import { byId, isoTime, type Database } from '@catraca/platform';
import { MOST_NAMED } from '../../campus/imports/import-kind.js';
import { Class } from '../classes/class.entity.js';
import { widened } from '../days.js';
import { readBookings } from '../meetings/bookings.js';
import type { Meeting } from '../meetings/meeting.entity.js';
import type { FoundRoom } from '../sources/room-finder.js';
import type { Clash } from './import.schemas.js';

/** With more at once in one room, the first few say all that is worth saying. */
const MOST_AT_ONCE = 20;

interface Use {
  classId: string;
  startsAt: number;
  endsAt: number;
  isInFile: boolean;
}

/** Finds the rooms that an import leaves with two meetings at once, whether or not it was stored. */
export class Clashes {
  private readonly uses = new Map<string, Use[]>();
  /** The classes whose meetings have all been added, with their codes. */
  private readonly codes = new Map<string, string>();

  addClass({ id, code }: Class): void {
    this.codes.set(id, code);
  }

  /** A meeting as the import leaves it. */
  add({ classId, startsAt, endsAt, roomIds, cancelledBy }: Meeting, isInFile: boolean): void {
    if (cancelledBy) return;
    for (const roomId of roomIds) {
      const uses = this.uses.get(roomId) ?? [];
      uses.push({ classId, startsAt, endsAt, isInFile });
      this.uses.set(roomId, uses);
    }
  }

  async find(database: Database, rooms: FoundRoom[]): Promise<Clash[]> {
    const found: Clash[] = [];
    const pace = pacer();
    for (const room of rooms.toSorted((a, b) => a.code.localeCompare(b.code))) {
      const own = this.uses.get(room.id) ?? [];
      const span = own.reduce<Interval | undefined>(
        (all, it) => (it.isInFile ? widened(all, { start: it.startsAt, end: it.endsAt }) : all),
        undefined,
      );
      if (!span || found.length >= MOST_NAMED) continue;
      const bookings = await database.read((session) => readBookings(session, [room.id], span));
      const others = bookings.flatMap((it) =>
        this.codes.has(it.classId) ? [] : { ...it, isInFile: false },
      );
      for (const clash of clashesIn(room, [...own, ...others]).slice(0, MOST_NAMED))
        found.push(clash);
      await pace();
    }
    const named = found.slice(0, MOST_NAMED);
    const ids = named.flatMap((it) => it.classes);
    const stored = byId(await database.read((session) => session.findBy(Class, 'id', ids)));
    const codeOf = (id: string): string => this.codes.get(id) ?? stored.get(id)?.code ?? '';
    return named.map((it) => ({ ...it, classes: it.classes.map(codeOf).sort() }));
  }
}

/** One for each pair of classes, which are still named by their ids. */
function clashesIn({ code, timeZone }: FoundRoom, uses: Use[]): Clash[] {
  const byPair = new Map<string, Clash>();
  let running: Use[] = [];
  for (const use of uses.sort((a, b) => a.startsAt - b.startsAt)) {
    running = running.filter((it) => it.endsAt > use.startsAt).slice(-MOST_AT_ONCE);
    for (const other of running.filter((it) => it.isInFile || use.isInFile)) {
      const classes = [other.classId, use.classId].sort();
      const clash = byPair.get(classes.join()) ?? {
        room: code,
        classes,
        startsAt: isoTime(use.startsAt),
        timeZone,
        times: 0,
      };
      clash.times += 1;
      byPair.set(classes.join(), clash);
    }
    running.push(use);
  }
  return [...byPair.values()];
}
