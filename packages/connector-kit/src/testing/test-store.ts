import { Readable } from 'node:stream';
import { canonicalJson, parseExactJson } from '../exact-json.js';
import { DEFAULT_ACCOUNT, type Account, type Attachment, type Done } from '../outcome.js';
import type { RecordIndex } from '../record-index.js';
import type { Change, Collection, Entries } from '../state.js';
import type { ListedRecord, SavedRecord, Stored } from '../stored.js';
import { indexed, scanned, totalled } from './test-index.js';

export interface TestRecord<Data = unknown> extends SavedRecord<Data> {
  kind: string;
  /** The ids of the jobs that saw it. */
  jobs: Set<string>;
}

/** What is stored comes back as a copy, with only what JSON can hold. */
export const throughJson = <T>(value: T): T =>
  value === undefined ? value : (JSON.parse(JSON.stringify(value)) as T);

export const idOf = (account: string, ...names: string[]): string =>
  (account === DEFAULT_ACCOUNT ? names : [account, ...names]).join(' ');

export const streamOf = <T>(items: T[]): AsyncIterable<T> => Readable.from(items);

export function needsServer(): never {
  throw new Error('Files, documents and jobs need a server');
}

/** One connection's data, in place of the database. */
export class TestStore {
  /** By kind and key, such as "book 1". Any account but the default comes first: "main book 1". */
  readonly records = new Map<string, TestRecord>();
  /** What steps returned in `remember`, by name, after the account likewise. */
  readonly memories = new Map<string, unknown>();
  readonly accounts = new Map<string, Account>();
  private readonly collections = new Map<string, Map<string, unknown>>();

  readonly stored: Stored = {
    accounts: (after = '') =>
      streamOf(
        [...this.accounts.keys()]
          .sort()
          .flatMap((id) => (id > after && this.accounts.get(id)) || []),
      ),
    countAccounts: () => Promise.resolve(this.accounts.size),
    records: (kind, keys, account = DEFAULT_ACCOUNT) =>
      Promise.resolve(this.find<never>(kind, account).filter(({ key }) => keys.includes(key))),
    pages: (kind, { after = '', ...only } = {}) =>
      streamOf([this.listed(kind, only).filter(({ position }) => position > after)]),
    scan: (kind, query = {}) => {
      const found = scanned(indexed(this.index, kind, this.listed(kind, query)), query);
      return streamOf(found.length > 0 ? [found] : []);
    },
    dailyTotals: (kind, { account = DEFAULT_ACCOUNT, ...period } = {}) =>
      Promise.resolve(totalled(indexed(this.index, kind, this.listed(kind, { account })), period)),
    recall: (names, account = DEFAULT_ACCOUNT) => {
      const found = names.map((it) => [it, this.memories.get(idOf(account, it)) as never] as const);
      return Promise.resolve(new Map(found.filter(([, value]) => value !== undefined)));
    },
    job: needsServer,
    jobs: needsServer,
  };

  constructor(private readonly index?: RecordIndex) {}

  find<Data>(kind: string, account?: string): TestRecord<Data>[] {
    const all = [...this.records.values()] as TestRecord<Data>[];
    return all.filter((it) => it.kind === kind && it.account === (account ?? it.account));
  }

  save(changes: Omit<Done, 'kind'>, account = DEFAULT_ACCOUNT, job = ''): void {
    const { records = [], remember = {}, accounts = [], attachments = [] } = changes;
    for (const { kind, key, data } of records) {
      const [id, json] = [idOf(account, kind, key), canonicalJson(data)];
      const old = this.records.get(id);
      const version = (old?.version ?? 0) + Number(!old || canonicalJson(old.data) !== json);
      const jobs = (old?.jobs ?? new Set<string>()).add(job);
      this.records.set(id, { account, kind, key, version, jobs, data: parseExactJson(json) });
    }
    for (const [name, value] of Object.entries(remember)) {
      this.memories.set(idOf(account, name), throughJson(value));
    }
    for (const it of accounts) this.accounts.set(it.id, it);
    for (const id of changes.removedAccounts ?? []) this.accounts.delete(id);
    for (const apply of attachments) (apply as unknown as () => void)();
  }

  entries<Value>({ name, scope }: Collection<Value>, job?: string): Entries<Value> {
    const id = scope === 'job' ? `${name} ${job}` : name;
    const values = (this.collections.get(id) ?? new Map()) as Map<string, Value>;
    this.collections.set(id, values);
    const apply = (key: string, change: Change<Value>): Value | undefined => {
      const value = change(throughJson(values.get(key)));
      if (value === undefined) values.delete(key);
      else values.set(key, throughJson(value));
      return value;
    };
    const all = (): [string, Value][] =>
      throughJson([...values]).sort(([a], [b]) => (a < b ? -1 : 1));
    return {
      get: (key) => Promise.resolve(throughJson(values.get(key))),
      getMany: (keys) => Promise.resolve(new Map(all().filter(([key]) => keys.includes(key)))),
      list: (after = '') => streamOf(all().filter(([key]) => key > after)),
      change: (key, change) => Promise.resolve(apply(key, change)),
      changeOnCommit: (key, change) => (() => apply(key, change)) as unknown as Attachment,
    };
  }

  private listed(
    kind: string,
    { account, job }: { account?: string; job?: string },
  ): ListedRecord<never>[] {
    return this.find<never>(kind, account)
      .map((record, index) => ({ ...record, position: String(index).padStart(9, '0') }))
      .filter(({ jobs }) => !job || jobs.has(job));
  }
}
