import { groupBy, type Session } from '@catraca/platform';
import { folded } from '../../campus/folded.js';
import { Room } from '../../campus/rooms/room.entity.js';
import { MOST_ROOMS_OF_MEETING } from '../meetings/meeting.entity.js';

export type FoundRoom = Pick<Room, 'id' | 'code' | 'building' | 'timeZone'>;

export interface Whereabouts {
  rooms: FoundRoom[];
  /** The names that are no room's. */
  unmatched: string[];
}

const LONGEST_TEXT = 2000;
const REMOTE =
  /^(on-?line|ead|remot[oae]|virtual|a distancia|zoom|(google )?meet|(reuniao do )?(microsoft )?teams( meeting)?|https?:.*)$/;

/** `A 101` is `a-101`. A point counts, because `1.01` and `101` may well be two rooms. */
const roomKey = (text: string): string => folded(text).replace(/[\s\-–_,]+/g, '');

/** The ways in which a name may be wrapped, as in "Sala 101 (térreo)" or TimeEdit's "Room: KD1. Seats: 24". */
function unwrapped(name: string): string[] {
  const first = name.split(/\. | ?\(/, 1)[0] ?? '';
  const unlabelled = first.replace(/^[^:]*: */, '');
  return [name, first, unlabelled, unlabelled.replace(/^(sala|room) /i, '')];
}

/** Finds the rooms that a cell or a calendar's LOCATION names. */
export class RoomFinder {
  private readonly byCode: Map<string, FoundRoom>;
  private readonly byKey: Map<string, FoundRoom[]>;
  private readonly withBuilding: Map<string, FoundRoom[]>;
  private readonly buildings: Set<string>;
  private readonly answers = new Map<string, Whereabouts>();

  constructor(readonly all: FoundRoom[]) {
    this.byCode = new Map(all.map((it) => [it.code, it]));
    this.byKey = groupBy(all, (it) => roomKey(it.code));
    this.withBuilding = groupBy(all, (it) => roomKey(`${it.building ?? ''}${it.code}`));
    this.buildings = new Set(all.flatMap((it) => (it.building ? roomKey(it.building) : [])));
  }

  static async open(session: Session): Promise<RoomFinder> {
    const columns = ['id', 'code', 'building', 'timeZone'] as const;
    return new RoomFinder(await session.select(Room, '', [], columns));
  }

  /** Both lists are empty for a meeting that is online, or whose place is not given. */
  find(text: string): Whereabouts {
    const answer = this.answers.get(text) ?? this.read(text.slice(0, LONGEST_TEXT).trim());
    this.answers.set(text, answer);
    return answer;
  }

  private read(text: string): Whereabouts {
    const whole = this.spelt(text);
    if (whole) return { rooms: [whole], unmatched: [] };
    const [rooms, unmatched] = [new Set<FoundRoom>(), [] as string[]];
    for (const part of text.split(/[,;\n|]/).map((it) => it.trim())) {
      if (!part || REMOTE.test(folded(part))) continue;
      const pieces = part.split(/[/+&]| - | (?:e|and) /).map((it) => it.trim());
      const isList = !this.named(part) && pieces.some((it) => this.named(it));
      for (const name of isList ? pieces.filter(Boolean) : [part]) {
        const room = this.named(name);
        if (room && rooms.size < MOST_ROOMS_OF_MEETING) rooms.add(room);
        else unmatched.push(name.slice(0, 100).toWellFormed());
      }
    }
    // Beside a room, its building's name says nothing more.
    const isNews = (name: string): boolean =>
      rooms.size === 0 || !this.buildings.has(roomKey(name));
    return { rooms: [...rooms], unmatched: unmatched.filter(isNews) };
  }

  private named(name: string): FoundRoom | undefined {
    return unwrapped(name)
      .map((it) => this.spelt(it))
      .find(Boolean);
  }

  /** A spelling that could be either of two rooms is neither. */
  private spelt(name: string): FoundRoom | undefined {
    const alike = this.byKey.get(roomKey(name)) ?? this.withBuilding.get(roomKey(name));
    return this.byCode.get(name) ?? (alike?.length === 1 ? alike[0] : undefined);
  }
}
