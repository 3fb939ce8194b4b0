import { OCCASION_MS } from '@catraca/calendar';
import type { Interval } from '@catraca/events';
import { chunks, groupBy, idsOf, placeholders, type Session } from '@catraca/platform';
import { widened } from '../days.js';
import { Meeting } from '../meetings/meeting.entity.js';
import { Listing } from '../sources/listing.entity.js';
import type { Class } from './class.entity.js';

const CLASSES_PER_READ = 500;

/** A class, and when it runs. */
export interface Term {
  class: Class;
  /** Undefined while it has no meetings, and no roster has dated it. */
  span?: Interval;
  /** The runs of meetings that its sources list. */
  series: (Interval & { source: string })[];
}

type Row = Record<'classId' | 'source', string> & Record<'first' | 'last', number | string>;

async function readByClass(
  session: Session,
  classIds: string[],
  selectOf: (among: string) => string,
): Promise<Map<string, (Term['series'][number] & { classId: string })[]>> {
  const reads = chunks(classIds, CLASSES_PER_READ).map((some) =>
    session.query<Row>(selectOf(`classId IN ${placeholders(some.length)}`), some),
  );
  const rows = (await Promise.all(reads)).flat();
  return groupBy(
    rows.map(({ first, last, ...it }) => ({ ...it, start: Number(first), end: Number(last) })),
    (it) => it.classId,
  );
}

/** Single meetings date only a class that has no series, so that a late exam does not reach the next term. */
export async function withDates(session: Session, classes: Class[]): Promise<Term[]> {
  const listed = await readByClass(
    session,
    idsOf(classes),
    (among) =>
      `SELECT classId, source, seriesFrom AS first, MAX(seriesUntil) AS last FROM ${session.table(Listing)} ` +
      `WHERE ${among} AND seriesUntil - seriesFrom > ${OCCASION_MS} GROUP BY classId, source, seriesFrom`,
  );
  const single = await readByClass(
    session,
    idsOf(classes).filter((id) => !listed.has(id)),
    (among) =>
      `SELECT classId, '' AS source, MIN(startsAt) AS first, MAX(endsAt) AS last FROM ${session.table(Meeting)} ` +
      `WHERE ${among} AND (cancelledBy IS NULL OR cancelledBy <> 'withdrawn') GROUP BY classId`,
  );
  return classes.map((it) => {
    const series = listed.get(it.id) ?? [];
    const times = [...series, ...(single.get(it.id) ?? [])];
    const span = times.reduce<Interval | undefined>(widened, it.rosterTerm ?? undefined);
    return { class: it, span, series };
  });
}

/** Those with no dates come last. */
export const inOrder = (terms: Term[]): Term[] =>
  terms.toSorted((a, b) => (a.span?.start ?? 9e15) - (b.span?.start ?? 9e15));

export const isOver = ({ span }: Term, now: number): boolean => (span?.end ?? Infinity) <= now;

export const isHalfOver = ({ span }: Term, now: number): boolean =>
  span !== undefined && (span.start + span.end) / 2 <= now;

/** Of terms in order: the one under way, or else the next, or else the last. */
export const currentOf = (terms: Term[], now: number): Term | undefined =>
  terms.find((it) => !isOver(it, now)) ?? terms.at(-1);
