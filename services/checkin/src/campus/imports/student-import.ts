import {
  cellProblem,
  message,
  tooLong,
  type Message,
  type Platform,
  type Session,
} from '@catraca/platform';
import { z } from 'zod';
import { findLostCards } from '../students/card-holders.js';
import { cardKeyOf } from '../students/card-key.js';
import { newStudent, saveStudents } from '../students/save-students.js';
import { wasRemoved } from '../students/staff-decisions.js';
import { Student } from '../students/student.entity.js';
import { MAX_NAME_LENGTH, nameField, newStudentSchema } from '../students/student.schemas.js';
import { ERASED, findErased } from '../students/tombstones.js';
import { cpfCell, identifierCell } from './cells.js';
import { activeOf, enrolmentCells } from './enrolment.js';
import type { Allowed, Entry, ImportKind, Recognition } from './import-kind.js';
import { findUnderBareDigits, findWithLostZeros, isSameCard, isSameName } from './spellings.js';

const STORED = { entity: Student, key: 'matricula' } as const;

const field = newStudentSchema.shape;
const cells = z.object({
  matricula: identifierCell.pipe(field.matricula),
  name: identifierCell.pipe(field.name).optional(),
  surname: identifierCell.pipe(field.name).optional(),
  cpf: cpfCell.pipe(field.cpf.unwrap().unwrap()).optional(),
  email: field.email,
  card: identifierCell.pipe(field.card.unwrap().unwrap()).optional(),
  ...enrolmentCells.shape,
});

const SUSPENDED = message('suspended_by_staff', 'was suspended by staff, and stays inactive');
const MAYBE_SUSPENDED = message(
  'maybe_suspended',
  'may have been suspended by staff, and stays inactive',
);
const CARD_REMOVED = message('card_removed', 'was removed by staff, and is not given back');

/** Beside a surname, "name" may be the first name or the whole of it. */
export function fullName(name: string, surname: string | undefined): string {
  return !surname || name.endsWith(` ${surname}`) ? name : `${name} ${surname}`;
}

/** What staff decided stands, and a card that is only written another way stays as it is. */
function allowed(before: Student, entry: Entry<Student>): Allowed<Student> {
  const fields = { ...entry.fields };
  const overruled: Message[] = [];
  if (fields.active && before.suspendedAt !== null) {
    delete fields.active;
    overruled.push(cellProblem('active', before.suspensionPresumed ? MAYBE_SUSPENDED : SUSPENDED));
  }
  if (before.card && isSameCard(before.card, entry)) delete fields.card;
  else if ([fields.card, entry.bare?.card].some((card) => card && wasRemoved(before, card))) {
    delete fields.card;
    overruled.push(cellProblem('card', CARD_REMOVED));
  }
  return { fields, overruled };
}

/**
 * `0012-3` is the stored `123` if the names agree. If they do not, text is somebody else's
 * matrícula, but the number 123 that is only shown that way could be either.
 */
async function recognise(
  session: Session,
  platform: Platform,
  entries: Entry<Student>[],
): Promise<Map<Entry<Student>, Recognition>> {
  const found = await findUnderBareDigits(session, STORED, entries);
  const known = new Map<Entry<Student>, Recognition>();
  const unknown: { row: Entry<Student>; matricula: string }[] = [];
  for (const [entry, stored] of found) {
    const { name } = entry.fields;
    const matricula = entry.bare?.matricula;
    if (stored && (!name || isSameName(name, stored.name))) {
      known.set(entry, { key: stored.matricula });
    } else if (stored && matricula) {
      const other = stored.matricula;
      const said = message(
        'maybe_other_student',
        `may be ${other}, which is stored under another name`,
        { other },
      );
      known.set(entry, { reason: cellProblem('matricula', said) });
    } else if (matricula) unknown.push({ row: entry, matricula });
  }
  for (const { row } of (await findErased(session, platform, unknown)).keys()) {
    known.set(row, { reason: ERASED });
  }
  return known;
}

interface Options {
  campusZone: string;
  /** A file that lists every active student also brings back those who had left. */
  listsEveryone: boolean;
  /** From `findLostCards`, as the import begins. */
  lostCards: Map<string, string>;
  /** Cards removed from this time on may be missing from `lostCards`, so each batch reads them. */
  recheckSince: number;
}

/** The reason why a student may not be created with these fields, or be given them. */
async function refuse(
  session: Session,
  platform: Platform,
  { lostCards, recheckSince }: Options,
  changes: Partial<Student>[],
): Promise<Map<Partial<Student>, Message>> {
  const reasons = new Map(await findWithLostZeros(session, changes));
  const givesCards = changes.some(({ card }) => card);
  const justLost = givesCards ? await findLostCards(session, recheckSince) : undefined;
  for (const it of changes) {
    const key = it.card && cardKeyOf(it.card);
    const matricula = key && (justLost?.get(key) ?? lostCards.get(key));
    const said =
      matricula &&
      message('card_lost', `was removed by staff from matricula ${matricula}`, { matricula });
    if (said) reasons.set(it, cellProblem('card', said));
    if (it.name === '') reasons.set(it, cellProblem('name', message('required', 'is required')));
  }
  for (const it of (await findErased(session, platform, changes)).keys()) reasons.set(it, ERASED);
  return reasons;
}

export function studentImport(platform: Platform, options: Options): ImportKind<Student> {
  function toFields(row: z.infer<typeof cells>): Partial<Student> {
    const { name, surname, active: _, status, inactive, leftOn, ...fields } = row;
    const active = activeOf(row, options.campusZone) ?? (options.listsEveryone || undefined);
    return {
      ...fields,
      ...(name && { name: fullName(name, surname) }),
      ...(active !== undefined && { active }),
    };
  }
  return {
    ...STORED,
    identifiers: [
      { field: 'cpf' },
      { field: 'card', compared: { column: 'cardKey', formOf: cardKeyOf } },
    ],
    cells: cells
      .transform(toFields)
      .refine(({ name }) => !name || nameField.safeParse(name).success, {
        path: ['name'],
        error: tooLong(MAX_NAME_LENGTH),
      }),
    nameOf: (student) => student.name,
    isActive: (student) => student.active,
    recognise: (session, entries) => recognise(session, platform, entries),
    create: (fields) => newStudent({ matricula: '', name: '', ...fields }),
    refuse: (session, changes) => refuse(session, platform, options, changes),
    guard: () => Promise.resolve(allowed),
    save: saveStudents,
  };
}
