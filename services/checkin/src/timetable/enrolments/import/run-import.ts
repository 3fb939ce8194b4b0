import { pacer } from '@catraca/calendar';
import { readCampusZone } from '@catraca/events';
import {
  chunks,
  groupBy,
  message,
  type Credential,
  type Database,
  type Platform,
  type Session,
  type Trace,
} from '@catraca/platform';
import type { Place } from '../../../campus/imports/import-kind.js';
import { ImportTrail, type ImportWords } from '../../../campus/imports/import-trail.js';
import { classKey } from '../../classes/classes.js';
import { lockTimetable } from '../../lock.js';
import type { TimetableStore } from '../../store.js';
import { ClassDays, hasDates } from '../class-days.js';
import type { Listed } from '../decide.js';
import {
  classIdsOf,
  enrolmentDeed,
  PAIRS_PER_TRANSACTION,
  planEnrolments,
  replaceEnrolments,
  type Planned,
  type Replacement,
} from '../enrolments.js';
import { BY_FILE, type EnrolmentFile } from './enrolment-file.js';
import { applyClasses } from './file-classes.js';
import { findFileClasses, isClass, type ClassFinder } from './find-classes.js';
import { findStudents } from './find-students.js';
import type { EnrolmentImportQuery, EnrolmentResult } from './import.schemas.js';
import { matchRows, type Matches } from './match-rows.js';
import { findMissing, refuseToEnd, type Member } from './missing.js';
import { EnrolmentReport } from './report.js';

const CLASSES_PER_TRANSACTION = 100;

type Item = Listed & Member & { place?: Place };
type Edit = Replacement & { code: string };

const EDITED = message('enrolment.edited_by_import', 'Changed an enrolment by an import');
const WORDS: ImportWords<Edit> = {
  action: message('enrolments.imported', 'Imported enrolments'),
  subject: 'enrolments',
  deedOf: ({ after }) => enrolmentDeed(EDITED, after.code, after),
};

const itemOf = (member: Member, periods: Listed['periods'], place?: Place): Item => ({
  ...member,
  classId: member.class.id,
  studentId: member.student.id,
  periods,
  place,
});

/** Class by class, so that a transaction concerns few of them. `leavers` come last. */
function* itemsOf({ lists }: Matches, days: ClassDays, leavers: Member[]): Generator<Item> {
  for (const list of lists.values()) {
    for (const { student, rows } of list.students.values()) {
      const periods = rows.flatMap((it) => (it.hasLeft ? [] : days.periodOf(list.class.id, it)));
      yield itemOf({ class: list.class, student }, periods, rows[0]?.place);
    }
  }
  for (const member of leavers) yield itemOf(member, []);
}

interface Services {
  database: Database;
  platform: Platform;
  store: TimetableStore;
  caller: Credential;
  trace: Trace;
}

/** One file on its way into the database, a short transaction at a time. */
export class EnrolmentImport {
  private readonly report: EnrolmentReport;
  /** A dry run has none. */
  private trail?: ImportTrail<Edit>;

  constructor(
    private readonly services: Services,
    private readonly file: EnrolmentFile,
  ) {
    this.report = new EnrolmentReport(file);
  }

  async run({ dryRun, endMissing }: EnrolmentImportQuery): Promise<EnrolmentResult> {
    const { database, platform, caller } = this.services;
    const { rows, isDelta, rejected = [] } = this.file;
    const studentOf = await findStudents(database, platform, rows);
    const classOf = await findFileClasses(database, this.file, studentOf);
    const matches = await matchRows(rows, classOf, studentOf);
    const absent = isDelta ? { missing: [], spared: [] } : await findMissing(database, matches);
    if (endMissing !== undefined) refuseToEnd(matches, absent.missing.length, endMissing);

    if (!dryRun) this.trail = await ImportTrail.begin(database, caller, WORDS);
    await this.addClasses(matches, classOf);
    const leavers = endMissing === undefined ? [] : absent.missing;
    const [batch, pace] = [[] as Item[], pacer()];
    for (const item of itemsOf(matches, await this.daysOf(matches), leavers)) {
      if (batch.push(item) < PAIRS_PER_TRANSACTION) continue;
      await this.apply(batch.splice(0));
      await pace();
    }
    if (batch.length > 0) await this.apply(batch);
    await this.trail?.finish(matches.rejected.length + rejected.length);
    return this.report.toResult(matches, absent);
  }

  private async addClasses({ lists }: Matches, classOf: ClassFinder): Promise<void> {
    const { database, trace, store } = this.services;
    const { classes = [], isDelta } = this.file;
    const chosen = classes.flatMap((it) => {
      const found = classOf(it);
      return isClass(found) ? { ...it, classId: found.id } : [];
    });
    const byCode = groupBy(chosen, (it) => classKey(it.code));
    const pace = pacer();
    for (const some of chunks([...byCode.values()], CLASSES_PER_TRANSACTION)) {
      await pace();
      const read = await database.traced(trace, (session) =>
        applyClasses(session, some.flat(), { isDelta, store: this.trail && store }),
      );
      this.report.addClasses(read);
      for (const [classId, stored] of read.classes) {
        const list = lists.get(classId);
        if (list) list.class = stored;
      }
    }
  }

  private daysOf({ lists }: Matches): Promise<ClassDays> {
    const dated = this.file.rows.some(hasDates) ? [...lists.values()] : [];
    return this.services.database.read(async (session) => {
      const { timeZone } = await readCampusZone(session, this.services.platform.settings);
      return new ClassDays(timeZone).load(
        session,
        dated.map((it) => it.class.id),
      );
    });
  }

  private async apply(items: Item[]): Promise<void> {
    const { database, trace } = this.services;
    const { trail } = this;
    const plan = await (trail
      ? database.traced(trace, (session) => this.store(session, items, trail))
      : database.read((session) => planEnrolments(session, BY_FILE, items)));
    for (const planned of plan) this.report.add(planned);
  }

  private async store(
    session: Session,
    items: Item[],
    trail: ImportTrail<Edit>,
  ): Promise<Planned<Item>[]> {
    await lockTimetable(session);
    const plan = await planEnrolments(session, BY_FILE, items);
    const replacements = plan.flatMap((it) => it.replacement ?? []);
    const stored = new Set(await replaceEnrolments(session, replacements));
    const edits = (wanted: Planned<Item>['action']): Edit[] =>
      plan.flatMap(({ item, action, replacement }) =>
        action === wanted && replacement && stored.has(replacement)
          ? { ...replacement, code: item.class.code }
          : [],
      );
    const [created, updated, ended] = [edits('created'), edits('updated'), edits('ended')];
    await trail.add(
      session,
      { created: created.length, updated: updated.length, deactivated: ended.length },
      [...updated, ...ended].map((it) => ({ before: it, after: it })),
    );
    const classIds = classIdsOf([...created, ...updated, ...ended]);
    await this.services.store.save(session, { classIds });
    return plan;
  }
}
