import { done, type Done, type Rows } from '@catraca/connector-kit';
import { MIB, toMessage } from '@catraca/platform';
import { redactMessage } from '../calls/redact.js';
import {
  prepareRecords,
  sharedKeysIn,
  type PreparedDone,
  type Reading,
} from '../records/prepare-records.js';

/** Keeps a transaction short: an embedded database stalls everything while it writes. */
const ROWS_PER_PART = 500;
const BYTES_PER_PART = 2 * MIB;

const sizeOf = ({ records = [], next = [], rejected = [] }: Rows): number =>
  Math.max(records.length, next.length, rejected.length);

function isFull(part: PreparedDone): boolean {
  const bytes = part.records.reduce((sum, { json }) => sum + json.length, 0);
  return sizeOf(part) >= ROWS_PER_PART || bytes >= BYTES_PER_PART;
}

/** Gathers the rows of one run of a task, and stores them in parts if they are too many to hold. */
export class Collector {
  private held: PreparedDone | undefined;

  constructor(
    private readonly secrets: unknown[],
    private readonly reading: () => Reading,
    private readonly storeAhead: (part: PreparedDone) => Promise<void>,
  ) {}

  async collect(rows: Rows): Promise<void> {
    for (let from = 0; from < sizeOf(rows); from += ROWS_PER_PART) {
      const slice = <T>(all: T[] = []): T[] => all.slice(from, from + ROWS_PER_PART);
      const { records, next, rejected, list } = rows;
      if (this.held && isFull(this.held)) {
        await this.storeAhead(this.checked(this.held));
        this.held = undefined;
      }
      this.held = this.with(
        done({ list, records: slice(records), next: slice(next), rejected: slice(rejected) }),
      );
    }
  }

  /** The step's outcome, with the rows that have not been stored yet. */
  finish(outcome: Done): PreparedDone {
    return this.checked(this.with(outcome));
  }

  /** Rejects the keys that are not unique, and removes secrets from every rejection's cause. */
  private checked(part: PreparedDone): PreparedDone {
    part.rejected = part.rejected.concat(sharedKeysIn(part.records)).map(({ label, cause }) => ({
      label,
      cause: redactMessage(toMessage(cause), this.secrets),
    }));
    return part;
  }

  private with(more: Done): PreparedDone {
    const { held } = this;
    const part = prepareRecords(more, this.reading());
    if (!held) return part;
    return Object.assign(part, {
      list: part.list ?? held.list,
      records: held.records.concat(part.records),
      next: (held.next ?? []).concat(part.next ?? []),
      rejected: held.rejected.concat(part.rejected),
    });
  }
}
