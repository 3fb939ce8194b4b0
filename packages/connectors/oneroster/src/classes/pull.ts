import {
  done,
  isoTime,
  message,
  naturalId,
  header,
  warning,
  type Done,
  type NewTask,
} from '@catraca/connector-kit';
import { CLASSES, ENDED_ENROLMENTS, listLabel } from '../labels.js';
import { askPage, FIRST, plainerReading, readPage } from '../lists.js';
import type { Position } from '../paging.js';
import { WATERMARK_OVERLAP_MS, type Pull } from '../pull.js';
import type { RosterTask, Settings } from '../settings.js';
import { takeClasses, takeEnrolments, takeTeachers, takeTerms } from './rows.js';

// After the students come, in this order: the classes, their terms if they name any, their `codes`, the
// teachers, the enrolments, and `settle`. So an enrolment finds its class and its user stored.

const LISTS = {
  classes: { field: 'classes', take: takeClasses },
  academicSessions: { field: 'academicSessions', take: takeTerms },
  teachers: { field: 'users', take: takeTeachers },
  enrollments: { field: 'enrollments', take: takeEnrolments },
};
type ListName = keyof typeof LISTS;

/** How servers say that these credentials have no such list. */
const REFUSALS = [401, 403, 404, 405, 501];

const LEFT_OUT = message(
  'enrolments_left_out',
  'Some name a student, a teacher or a class that the roster does not list, or who was erased, and were left out.',
);

export interface ClassPull extends Pull {
  /** The enrolments are being read again, to confirm those that the first reading missed. */
  isConfirming?: boolean;
  /** While the terms are read, which is always in full: the pull that goes on after them. */
  afterTerms?: ClassPull;
  hasReadTerms?: boolean;
  /** Some enrolments were marked as ended. */
  hasLeavers?: boolean;
}

/** How the last pull of classes ended. One that found none, or was refused, is repeated only in full. */
export interface ClassMark {
  pulledAt?: number;
  refused?: { name: ListName; status: number };
}

export const markName = ({
  baseUrl,
  version,
  matriculaField = '',
  classField = 'classCode',
}: Settings): string => `classes:${naturalId(baseUrl, version, matriculaField, classField)}`;

export function listTask(name: ListName, pull: ClassPull, position = FIRST): NewTask {
  const label = listLabel(name, position.offset);
  return { step: 'list', params: { name, pull, position }, label };
}

function taskAfter(name: ListName, pull: ClassPull): NewTask {
  if (name === 'teachers') return listTask('enrollments', pull);
  return name !== 'enrollments'
    ? { step: 'codes', params: pull.afterTerms ?? pull, label: CLASSES }
    : { step: 'settle', params: pull, label: ENDED_ENROLMENTS };
}

/** The students are in step all the same, so it is no failure. */
function refusal(task: RosterTask, { name, status }: Required<ClassMark>['refused']): Done {
  const text =
    `The server answered HTTP ${status}, so this list was not read. The students were. ` +
    'Ask for credentials that reach it, or set classes to false.';
  const said = message('roster_list_refused', text, { status });
  return done({ counts: { listsRefused: 1 }, attachments: [warning(task, `/${name}`, said)] });
}

export async function list(
  task: RosterTask,
  { name, pull, position }: { name: ListName; pull: ClassPull; position: Position },
): Promise<Done> {
  const reply = await askPage(task, `/${name}`, pull, position);
  const plainer = plainerReading(reply, pull, position);
  if (plainer) return done({ next: [listTask(name, { ...pull, ...plainer })] });
  if (REFUSALS.includes(reply.status) && position.offset === 0 && !header(reply, 'retry-after')) {
    const refused = { name, status: reply.status };
    return name === 'teachers' || name === 'academicSessions'
      ? { ...refusal(task, refused), next: [taskAfter(name, pull)] }
      : { ...refusal(task, refused), remember: { [markName(task.settings)]: { refused } } };
  }

  const { rows, next, moreTasks } = readPage(reply, LISTS[name].field, position);
  const {
    unknown = [],
    hasLeavers,
    ...taken
  } = await LISTS[name].take(task, rows, position.offset);
  const onward = hasLeavers ? { ...pull, hasLeavers } : pull;
  const isFirstSight = (at: number): boolean =>
    at >= (position.overlap ?? 0) && !pull.isConfirming && !pull.isRecheck;
  const leftOut = unknown.filter(isFirstSight).length;
  const last = pull.isRecheck ? [] : [taskAfter(name, onward)];
  return done({
    ...taken,
    list: { recheck: { ...listTask(name, { ...pull, isRecheck: true }), key: `recheck ${name}` } },
    next: next ? [listTask(name, onward, next)] : last,
    stage: 'classes',
    moreTasks,
    ...(leftOut > 0 && {
      counts: { enrolmentsLeftOut: leftOut },
      attachments: [warning(task, '/enrollments', LEFT_OUT)],
    }),
  });
}

/** `students` is the pull of students that has just ended. */
export async function classes(task: RosterTask, students: Pull): Promise<Done> {
  const mark = students.since
    ? await task.memory.recall<ClassMark>(markName(task.settings))
    : undefined;
  if (mark?.refused) return refusal(task, mark.refused);
  if (mark && !mark.pulledAt) return done();
  const since = mark?.pulledAt ? isoTime(mark.pulledAt - WATERMARK_OVERLAP_MS) : undefined;
  return list(task, { name: 'classes', pull: { ...students, since }, position: FIRST });
}
