import { DAY_MS, type Session } from '@catraca/platform';
import { LRUCache } from 'lru-cache';
import {
  columnOf,
  identify,
  isHolder,
  soughtValue,
  type Identity,
} from '../../campus/students/identify.js';
import type { Visit } from '../../campus/visits/visit.entity.js';
import type { Scan, StudentAtDoor } from '../scan.js';

const MOST_REMEMBERED = 100_000;
/** An erasure does not clear this cache, so no identifier may stay in it for long. */
const FORGET_EVERY_MS = DAY_MS;

interface Identified {
  /** Who each scan is likely to be; no entry if it is nobody. */
  studentIds: Map<Scan, string>;
  /** The scans whose student had to be looked up in the database. */
  uncached: Set<Scan>;
}

const keyOf = (identity: Identity): string => `${columnOf(identity)}:${soughtValue(identity)}`;

/**
 * Which student each identifier belongs to, and which room they last entered. It tells a batch
 * which rows to lock, which saves a round trip or two. It decides nothing: the locked rows are
 * checked.
 * It gives about 6% more scans a second on the paired benchmark's mix, with one replica.
 */
export class StudentLookupCache {
  private readonly studentIds = new LRUCache<string, string>({ max: MOST_REMEMBERED });
  private readonly roomIds = new LRUCache<string, string>({ max: MOST_REMEMBERED });

  constructor() {
    setInterval(() => {
      this.studentIds.clear();
      this.roomIds.clear();
    }, FORGET_EVERY_MS).unref();
  }

  async identify(session: Session, scans: Scan[]): Promise<Identified> {
    const studentIds = new Map<Scan, string>();
    for (const scan of scans) {
      const id = this.studentIds.get(keyOf(scan.identity));
      if (id) studentIds.set(scan, id);
    }
    const uncached = scans.filter((scan) => !studentIds.has(scan));
    for (const [scan, id] of await identify(session, uncached)) {
      studentIds.set(scan, id);
      this.studentIds.set(keyOf(scan.identity), id);
    }
    return { studentIds, uncached: new Set(uncached) };
  }

  /** Whether the locked student still has the scanned identifier. If not, it leaves the cache. */
  confirm({ identity }: Scan, student: StudentAtDoor | undefined): boolean {
    if (student && isHolder(identity, student)) return true;
    this.studentIds.delete(keyOf(identity));
    return false;
  }

  lastSeenIn(studentIds: string[]): string[] {
    return studentIds.flatMap((id) => this.roomIds.get(id) ?? []);
  }

  /** `visits` are in the order in which they happened. */
  follow(visits: Visit[]): void {
    for (const { studentId, roomId, checkedOutAt } of visits) {
      if (studentId) this.roomIds.set(studentId, checkedOutAt === null ? roomId : undefined);
    }
  }
}
