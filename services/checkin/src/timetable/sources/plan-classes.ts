import {
  gapBetween,
  isOneTerm,
  lengthOf,
  OCCASION_MS,
  RECESS_MS,
  termAt,
  termsOf,
} from '@catraca/calendar';
import type { Interval } from '@catraca/events';
import { clock, groupBy, type Session } from '@catraca/platform';
import { minBy } from 'es-toolkit';
import type { Term } from '../classes/class-dates.js';
import type { Class } from '../classes/class.entity.js';
import { classKey } from '../classes/classes.js';
import { termDuring, Terms } from '../classes/terms.js';
import { widened } from '../days.js';
import { listingId, type Listing } from './listing.entity.js';
import type { Offer, OfferedClass, OfferedMeeting } from './offer.js';

export interface PlannedClass {
  before?: Class;
  after: Class;
  /** It is new, and other terms have its code. */
  isNewTerm: boolean;
  meetings: OfferedMeeting[];
  drops: (listing: Listing) => boolean;
}

/** Stored listings that the offer names, by id. */
export type Holders = Map<string, Pick<Listing, 'classId' | 'startsAt'>>;

/** The meetings that a source offers of one term. */
interface Part {
  span: Interval;
  isOccasion: boolean;
  meetings: OfferedMeeting[];
}

const timesOf = ({ series, startsAt, endsAt }: OfferedMeeting): Interval =>
  series ?? { start: startsAt, end: endsAt };

function partsOfWhole(all: OfferedMeeting[]): Part[] {
  const spans = termsOf(all.map(timesOf));
  const bySpan = groupBy(all, (it) => termAt(spans, timesOf(it).start));
  return spans.map((span) => ({
    span,
    isOccasion: lengthOf(span) <= OCCASION_MS,
    meetings: (bySpan.get(span) ?? []).map((it) =>
      it.series ? it : { ...it, series: { start: span.start, end: it.endsAt } },
    ),
  }));
}

function partsOfPartial(all: OfferedMeeting[]): Part[] {
  return [...groupBy(all, (it) => timesOf(it).start).values()].map((meetings) => ({
    span: meetings.map(timesOf).reduce(widened),
    isOccasion: meetings.every((it) => !it.series),
    meetings,
  }));
}

/** Short terms look like one with a recess, but those that are stored apart stay apart. */
function keptApart(part: Part, stored: Term[]): Part[] {
  const times = part.meetings.map(timesOf);
  const crossed = stored
    .flatMap(({ span }) => span ?? [])
    .filter((span) => times.some((it) => gapBetween(span, it) < 0 && isOneTerm(span, it)))
    .sort((a, b) => gapBetween(a, part.span) - gapBetween(b, part.span));
  if (crossed.length < 2) return [part];
  const heldAt = (it: OfferedMeeting): Interval => ({ start: it.startsAt, end: it.endsAt });
  const nearest = groupBy(part.meetings, (it) =>
    minBy(crossed, (span) => gapBetween(span, heldAt(it))),
  );
  return [...nearest.values()].map((own) => {
    const span = own.map(heldAt).reduce(widened);
    return { span, isOccasion: true, meetings: own.map((it) => ({ ...it, series: span })) };
  });
}

/** A feed that looks only so far ahead took a term's first days for the end of the one before. */
function hasMovedOn(
  { source, isPartial }: Offer,
  part: Part,
  { class: it, series }: Term,
): boolean {
  if (!isPartial || part.isOccasion || it.rosterTerm) return false;
  return series.some((own) => own.source === source && own.start < part.span.start - RECESS_MS);
}

/** Shares out what is offered under one code among its terms, and adds those that it lacks. */
async function shareOut(
  terms: Terms,
  offer: Offer,
  { code, name, meetings: all, period }: OfferedClass,
  holders: Holders,
): Promise<Map<Term, OfferedMeeting[]>> {
  const [named, stored, now] = [terms.named(code), terms.of(code), clock.now()];
  const shares = new Map<Term, OfferedMeeting[]>();
  const give = (term: Term, meetings: OfferedMeeting[]): void =>
    void shares.set(term, (shares.get(term) ?? []).concat(meetings));
  // What has been held stays in the register that counted it.
  const heldIn = ({ key, startsAt }: OfferedMeeting): Term | undefined => {
    const holder = startsAt <= now ? holders.get(listingId(key)) : undefined;
    if (holder?.startsAt !== startsAt) return undefined;
    return stored.find((it) => it.class.id === holder.classId);
  };

  const parts = (offer.isPartial ? partsOfPartial : partsOfWhole)(all);
  for (const part of parts.flatMap((it) =>
    keptApart(
      it,
      stored.filter((term) => !hasMovedOn(offer, it, term)),
    ),
  )) {
    const { span, isOccasion } = part;
    for (const [held, meetings] of groupBy(part.meetings, heldIn)) {
      const open = terms.of(code).filter((it) => !hasMovedOn(offer, part, it));
      const found = held ?? named ?? termDuring(open, span, isOccasion);
      const term = found ?? (await terms.add(code, name, span));
      term.span ??= span;
      give(term, meetings);
    }
  }
  for (const term of stored) {
    const isCovered = period && term.span && gapBetween(period, term.span) < 0;
    if (isCovered || all.length === 0) give(term, []);
  }
  return shares;
}

/** One entry for each class, however its code is spelt and however often it is offered. */
export async function planClasses(
  session: Session,
  offer: Offer,
  holders: Holders,
): Promise<{ classes: PlannedClass[]; terms: Terms }> {
  const codes = offer.classes.map((it) => it.code);
  const terms = await Terms.read(session, codes);
  const shares: (OfferedClass & { term: Term; alike: OfferedClass[] })[] = [];
  for (const alike of groupBy(offer.classes, (it) => classKey(it.code)).values()) {
    const { code = '', period } = alike[0] ?? {};
    const name = alike.find((it) => it.name)?.name;
    const offered = { code, name, period, meetings: alike.flatMap((it) => it.meetings) };
    for (const [term, meetings] of await shareOut(terms, offer, offered, holders)) {
      if (name && name !== term.class.name) terms.edit(term, { name });
      shares.push({ code, term, meetings, alike });
    }
  }
  const classes = [...groupBy(shares, (it) => it.term)].map(([term, own]): PlannedClass => {
    const [before, alike] = [terms.asStored(term), own.flatMap((it) => it.alike)];
    return {
      before,
      after: term.class,
      isNewTerm: !before && term.class.sharedKey !== null,
      meetings: own.flatMap((it) => it.meetings),
      drops: (listing) => alike.some((it) => it.drops?.(listing)),
    };
  });
  return { classes, terms };
}
