import {
  done,
  groupBy,
  message,
  warning,
  type Done,
  type NewRecord,
  type StoredRecord,
} from '@catraca/connector-kit';
import type { RosterTask } from '../settings.js';
import { listTask, markName, type ClassMark, type ClassPull } from './pull.js';
import type { RosterClass } from './records.js';

const MOST_WARNINGS = 100;

type Stored = Pick<StoredRecord<RosterClass>, 'key' | 'data'>;

/** Check-in takes codes that differ only in case, accents or spaces for one class. */
const plain = ({ data }: Stored): string =>
  data.classCode
    .normalize('NFD')
    .replace(/[\s\p{M}]/gu, '')
    .toLowerCase();

/**
 * Classes that share a code are kept apart, or each one's students would be absent from the other. One
 * that had the code first keeps it, so that next term's class does not rename this term's.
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

  // An empty list is also what a lost permission looks like.
  const isWhole = !pull.since && all.some((it) => it.isSeen);
  const active = all.filter((it) => it.data.active);
  const gone = active.filter((it) => isWhole && !it.isSeen);
  const listed = active.filter((it) => !isWhole || it.isSeen);
  const before = new Map(listed.map(({ key, data }) => [key, data.code]));
  const groups = [...groupBy(listed, plain).values()].map(withCodes);
  const changed: Stored[] = [
    ...gone.map(({ key, data }) => ({ key, data: { ...data, active: false } })),
    ...groups.flat().filter(({ key, data }) => data.code !== before.get(key)),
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
