import {
  chunks,
  groupBy,
  type ReportContext,
  type SavedJob,
  type ScanQuery,
} from '@catraca/connector-kit';
import { LOOSE_LINKS } from '../loose-links.js';
import {
  dueNotices,
  sideIdentity,
  sideNotices,
  type Due,
  type Notice,
  type SideList,
} from '../records.js';
import {
  dueLabel,
  LISTED_KEYS,
  NUMBER_IN_LABEL,
  sideLabel,
  UNANSWERED_KEYS,
  UNANSWERED_LISTED_KEYS,
} from '../remembered.js';
import { SIDE_CALLS, type Input } from '../settings.js';
import { Checks, type LastCheck } from './checks.js';
import { KEYS_PER_READ } from './notices-first.js';

/** All that is known of a DU-E. It has no `data` if it has never been read. */
export interface KnownDue {
  data?: Due;
  notices: Notice[];
  lastCheck: LastCheck;
  /** Of its own last check, or of one of its lists'. */
  problem: LastCheck['problem'];
}

export const hasTrouble = ({ notices, problem }: KnownDue): boolean =>
  notices.length > 0 || problem !== undefined;

const keysGivenTo = async (job: SavedJob | undefined): Promise<string[]> =>
  (await job?.input<Input | undefined>())?.invoiceKeys ?? [];

/** What one report reads. Its rows come from the raw replies, so a new column needs no download. */
export class StoredData {
  readonly checks: Checks;

  constructor(readonly context: ReportContext) {
    this.checks = new Checks(context.stored);
  }

  async records<Data>(kind: string, keys: string[]): Promise<Map<string, Data>> {
    const records = await this.context.stored.records<Data>(kind, keys);
    return new Map(records.map(({ key, data }) => [key, data]));
  }

  async withoutRecord(kind: string, keys: string[]): Promise<string[]> {
    const lacking: string[] = [];
    for (const some of chunks(keys, KEYS_PER_READ)) {
      const found = await this.records(kind, some);
      lacking.push(...some.filter((key) => !found.has(key)));
    }
    return lacking;
  }

  /** The keys that the report's job was given, in their order. */
  async givenKeys(): Promise<string[]> {
    const { stored, job } = this.context;
    return job ? [...new Set(await keysGivenTo(await stored.job(job)))] : [];
  }

  /** Among them is every key that the connection is to check and has no answer for. */
  async awaitedKeys(): Promise<string[]> {
    const { stored } = this.context;
    // Jobs first: one that ends meanwhile has left its keys in what is read next.
    const lists = [];
    for await (const it of stored.jobs({ isUnfinished: true })) lists.push(await keysGivenTo(it));
    const recalled = await stored.recall<string[]>([UNANSWERED_KEYS, UNANSWERED_LISTED_KEYS]);
    // Release 0.2.0 kept only the whole list.
    const whole = recalled.has(UNANSWERED_LISTED_KEYS) ? [] : [LISTED_KEYS];
    lists.push(...recalled.values(), ...(await stored.recall<string[]>(whole)).values());
    return [...new Set(lists.flat())];
  }

  /** The numbers of the DU-Es that no job has managed to read. */
  async unreadDues(): Promise<string[]> {
    return this.withoutRecord('due', await this.checks.failed(NUMBER_IN_LABEL));
  }

  /** The invoices whose DU-E may be unread or may not name them, by its number. */
  async looseLinks(): Promise<Map<string, string[]>> {
    const links = new Map<string, string[]>();
    for await (const entry of this.context.state(LOOSE_LINKS).list()) links.set(...entry);
    return links;
  }

  /** The numbers of the DU-Es that invoices link to and no job has tried, as after one is cancelled. */
  async untriedDues(): Promise<string[]> {
    const failed = new Set(await this.checks.failed(NUMBER_IN_LABEL));
    const numbers = [...(await this.looseLinks()).keys()].filter((it) => !failed.has(it));
    return this.withoutRecord('due', numbers);
  }

  async sideLists(numbers: string[]): Promise<SideList[]> {
    const lists = [];
    for (const side of SIDE_CALLS) {
      const keys = numbers.map((number) => sideIdentity(number, side).key);
      lists.push(...(await this.records<SideList>(sideIdentity('', side).kind, keys)).values());
    }
    return lists;
  }

  async dues(numbers: string[], read?: Map<string, Due>): Promise<Map<string, KnownDue>> {
    const labelsOf = (due: string): string[] => [
      dueLabel(due),
      ...SIDE_CALLS.map((side) => sideLabel(due, side)),
    ];
    const dues = read ?? (await this.records<Due>('due', numbers));
    const lists = groupBy(await this.sideLists(numbers), ({ due }) => due);
    const lastCheckOf = await this.checks.last(numbers.flatMap(labelsOf));
    const known = (number: string): KnownDue => {
      const data = dues.get(number);
      const fromLists = (lists.get(number) ?? []).flatMap(sideNotices);
      return {
        data,
        notices: [...new Set([...(data ? dueNotices(data) : []), ...fromLists])],
        lastCheck: lastCheckOf(dueLabel(number)),
        problem: labelsOf(number)
          .map((label) => lastCheckOf(label).problem)
          .find(Boolean),
      };
    };
    return new Map(numbers.map((number) => [number, known(number)]));
  }

  /** Every DU-E that `hasTrouble`, some at a time. `narrowed` may leave out those that it rules out. */
  async *troubledDues(narrowed: ScanQuery = {}): AsyncGenerator<Map<string, Due>> {
    const { stored } = this.context;
    const flagged = { isFlagged: true, newestFirst: true };
    for (const some of chunks(await this.checks.failed(NUMBER_IN_LABEL), KEYS_PER_READ)) {
      yield await this.records('due', some);
    }
    for await (const page of stored.scan<Due>('due', { ...narrowed, ...flagged })) {
      yield new Map(page.map(({ key, data }) => [key, data]));
    }
    for (const kind of ['requirements', 'acts']) {
      for await (const page of stored.scan<SideList>(kind, flagged)) {
        yield await this.records(
          'due',
          page.map(({ data }) => data.due),
        );
      }
    }
  }
}
