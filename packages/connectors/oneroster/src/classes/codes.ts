import {
  done,
  groupBy,
  message,
  warning,
  type Done,
  type NewRecord,
  type StoredRecord,
} from '@catraca/connector-kit';
import { stretchesOf, termAt } from '@catraca/connector-kit/calendar';
import type { RosterTask } from '../settings.js';
import { listTask, markName, type ClassMark, type ClassPull } from './pull.js';
import type { RosterClass, Term } from './records.js';

const MOST_WARNINGS = 100;

type Stored = Pick<StoredRecord<RosterClass>, 'key' | 'data'>;

/** Check-in takes codes that differ only in case, accents or spaces for one class. */
const plain = ({ data }: Stored): string =>
  data.classCode
    .normalize('NFD')
    .replace(/[\s\p{M}]/gu, '')
    .toLowerCase();

function withTerm({ key, data }: Stored, terms: Map<string, Term>): Stored {
  const own = data.sessions?.flatMap((id) => terms.get(id) ?? []) ?? [];
  const startDate = own.map((it) => it.startDate).sort()[0];
  const endDate = own
    .map((it) => it.endDate)
    .sort()
    .at(-1);
  return { key, data: startDate && endDate ? { ...data, term: { startDate, endDate } } : data };
}

/** Classes of one code that may be meeting at the same time. Check-in tells other terms apart by their dates. */
function byTerm(alike: Stored[]): Stored[][] {
  const dates = alike.flatMap(({ data }) => data.term ?? []);
  if (dates.length < alike.length) return [alike];
  const terms = stretchesOf(
    dates.map((it) => ({ start: Date.parse(it.startDate), end: Date.parse(it.endDate) })),
  );
  const termOf = ({ data }: Stored): unknown =>
    termAt(terms, Date.parse(data.term?.startDate ?? ''));
  return [...groupBy(alike, termOf).values()];
}

/**
 * Classes that share a code are kept apart, or each one's students would be absent from the other. One
 * that had the code first keeps it, so that a later class does not rename it.
 */
function withCodes(alike: Stored[]): Stored[] {
  const holder =
    alike.length === 1 ? alike[0] : alike.find((it) => it.data.code === it.data.classCode);
  return alike.map(({ key, data }) => {
    const apart = `${data.classCode.slice(0, 33).trim()} (${key.slice(-64)})`.toWellFormed();
    return { key, data: { ...data, code: key === holder?.key ? data.classCode : apart } };
  });
}

/** Runs after the last page of classes. It gives them their codes, and notes those that are gone. */
export async function codes(task: RosterTask, pull: ClassPull): Promise<Done> {
  const all: StoredRecord<RosterClass>[] = [];
  for await (const it of task.memory.allRecords<RosterClass>('class')) all.push(it);
  if (all.length === 0)
    return done({ remember: { [markName(task.settings)]: {} satisfies ClassMark } });

  if (!pull.hasReadTerms && all.some((it) => it.data.sessions)) {
    const afterTerms = { ...pull, hasReadTerms: true };
    return done({
      next: [listTask('academicSessions', { ...pull, since: undefined, afterTerms })],
    });
  }
  const terms = new Map<string, Term>();
  for await (const { key, data } of task.memory.allRecords<Term>('term')) terms.set(key, data);

  // An empty list is also what a lost permission looks like.
  const isWhole = !pull.since && all.some((it) => it.isSeen);
  const active = all.filter((it) => it.data.active);
  const gone = active.filter((it) => isWhole && !it.isSeen);
  const listed = active.filter((it) => !isWhole || it.isSeen);
  const placeOf = ({ data: { code, term } }: Stored): string =>
    `${term?.startDate} ${term?.endDate} ${code}`;
  const before = new Map(listed.map((it) => [it.key, placeOf(it)]));
  const dated = listed.map((it) => withTerm(it, terms));
  const groups = [...groupBy(dated, plain).values()].flatMap(byTerm).map(withCodes);
  const changed: Stored[] = [
    ...gone.map(({ key, data }) => ({ key, data: { ...data, active: false } })),
    ...groups.flat().filter((it) => placeOf(it) !== before.get(it.key)),
  ];
  await task.collect({ records: changed.map((it): NewRecord => ({ kind: 'class', ...it })) });

  const shared = groups.filter((it) => it.length > 1).slice(0, MOST_WARNINGS);
  const attachments = shared.map((alike) => {
    const codes = alike.slice(0, 10).map(({ data }) => data.code ?? '');
    const text = `Several classes have this code, so they are ${codes.join(' and ')}. If another field tells them apart, make it the classField.`;
    const said = message('roster_code_shared', text, { codes });
    return warning(task, alike[0]?.data.classCode ?? '', said);
  });
  return done({ attachments, next: [listTask('teachers', pull)] });
}
