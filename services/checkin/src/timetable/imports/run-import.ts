import {
  byId,
  message,
  takeBatch,
  type Credential,
  type Database,
  type Session,
  type Trace,
} from '@catraca/platform';
import { MOST_NAMED } from '../../campus/imports/import-kind.js';
import { ImportTrail, type ImportWords } from '../../campus/imports/import-trail.js';
import { settleMeetings } from '../meetings/settle.js';
import { applyOffer, planOffer } from '../sources/apply-offer.js';
import type { TimetableStore } from '../store.js';
import { Clashes } from './clashes.js';
import type { ClassChange, TimetableResult } from './import.schemas.js';
import { findMissing } from './missing-classes.js';
import { noMeetings, tally, type MeetingCounts, type Tally } from './tally.js';
import type { FileContext, TimetableFile } from './timetable-file.js';

/** Few enough that a scan never waits long for SQLite. A class is never split. */
const MEETINGS_PER_TRANSACTION = 200;
/** A class that the file lists few meetings of may have many stored. */
const LEAST_WEIGHT = 25;

type ClassEntry = Tally['classes'][number];

const WORDS: ImportWords<ClassEntry> = {
  action: message('timetable.imported', 'Imported a timetable'),
  subject: 'timetable',
  deedOf: ({ after: { stored, change } }) => ({
    action: message('class.edited_by_import', 'Changed a class by an import'),
    subject: { type: 'class', id: stored.id, name: stored.code },
    after: {
      name: change?.fields.includes('name') ? stored.name : undefined,
      teachersChanged: change?.fields.includes('teacher'),
      meetingsAdded: change?.meetings.created,
      meetingsChanged: change?.meetings.changed,
      meetingsWithdrawn: change?.meetings.withdrawn,
    },
  }),
};

function addToTrail(
  session: Session,
  trail: ImportTrail<ClassEntry>,
  { classes }: Tally,
): Promise<void> {
  const updated = classes.filter((it) => it.change?.action === 'updated');
  const created = classes.filter((it) => it.change?.action === 'created').length;
  const changes = updated.map((it) => ({ before: it, after: it }));
  return trail.add(session, { created, updated: updated.length }, changes);
}

const firstFew = <T>(items: Iterable<T>): T[] => [...items].slice(0, MOST_NAMED);

/** Stores a file a few classes at a time, or in a dry run only works out what that would do. */
export async function runImport(
  {
    database,
    store,
    caller,
    trace,
  }: { database: Database; store: TimetableStore; caller: Credential; trace: Trace },
  file: TimetableFile,
  context: FileContext,
): Promise<TimetableResult> {
  const missing = await findMissing(database, file, context);
  const trail = context.query.dryRun ? undefined : await ImportTrail.begin(database, caller, WORDS);
  const counts = { created: 0, updated: 0, unchanged: 0 };
  const [meetings, changes, clashes] = [noMeetings(), [] as ClassChange[], new Clashes()];
  const newTerms: string[] = [];

  const waiting = [...file.classes.values(), ...missing.offers];
  while (waiting.length > 0) {
    const classes = takeBatch(waiting, MEETINGS_PER_TRANSACTION, (it) =>
      Math.max(it.meetings.length, LEAST_WEIGHT),
    );
    const offer = { source: file.source, classes };
    const { plan, settled, done } = await database.traced(trace, async (session) => {
      const plan = await (trail ? applyOffer(session, store, offer) : planOffer(session, offer));
      const settled = byId((await settleMeetings(session, plan.matches)).map((it) => it.after));
      const done = tally(plan, settled);
      if (trail) await addToTrail(session, trail, done);
      return { plan, settled, done };
    });
    for (const { stored, change } of done.classes) {
      counts[change?.action ?? 'unchanged'] += 1;
      if (change && changes.length < MOST_NAMED) changes.push(change);
      clashes.addClass(stored);
    }
    for (const [name, count] of Object.entries(done.meetings))
      meetings[name as keyof MeetingCounts] += count;
    newTerms.push(...done.newTerms);
    const own = new Set(done.classes.map((it) => it.stored.id));
    for (const { after, isOffered } of plan.matches) {
      if (own.has(after.classId)) clashes.add(settled.get(after.id) ?? after, isOffered);
    }
  }
  await trail?.finish(file.rejected.length);

  const { format, rejected, warnings, outsideDates, usedDefaultSlots } = file;
  return {
    format,
    ...counts,
    meetings,
    changes,
    rejected,
    warnings,
    unmatchedRooms: firstFew(file.unmatchedRooms),
    unmatchedTeachers: firstFew(file.unmatchedTeachers),
    newTerms: firstFew(newTerms),
    doubleBooked: await clashes.find(database, context.rooms.all),
    missing: firstFew(missing.classes).map(({ code, name }) => ({ key: code, name })),
    missingCount: missing.classes.length,
    outsideDates,
    usedDefaultSlots,
    ...file.layout,
  };
}
