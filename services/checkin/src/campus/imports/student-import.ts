import type { Platform, Session } from '@catraca/platform';
import { z } from 'zod';
import { cardKeyOf } from '../students/card-key.js';
import { newStudent, saveStudents } from '../students/save-students.js';
import { wasRemoved } from '../students/staff-decisions.js';
import { Student } from '../students/student.entity.js';
import { MAX_NAME_LENGTH, nameField, newStudentSchema } from '../students/student.schemas.js';
import { ERASED_MESSAGE, findErased } from '../students/tombstones.js';
import { cpfCell, identifierCell } from './cells.js';
import { activeOf, enrolmentCells } from './enrolment.js';
import type { Allowed, Entry, ImportKind, Recognition } from './import-kind.js';
import { findStripped, findUnderBareDigits, isSameCard, isSameName } from './spellings.js';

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

/** Beside a surname, "name" may be the first name or the whole of it. */
export function fullName(name: string, surname: string | undefined): string {
  return !surname || name.endsWith(` ${surname}`) ? name : `${name} ${surname}`;
}

/** What staff decided stands, and a card that is only written another way stays as it is. */
function allowed(before: Student, entry: Entry<Student>): Allowed<Student> {
  const fields = { ...entry.fields };
  const overruled: string[] = [];
  if (fields.active && before.suspendedAt !== null) {
    delete fields.active;
    overruled.push(
      before.suspensionPresumed
        ? 'active: may have been suspended by staff, and stays inactive'
        : 'active: was suspended by staff, and stays inactive',
    );
  }
  if (before.card && isSameCard(before.card, entry)) delete fields.card;
  else if ([fields.card, entry.bare?.card].some((card) => card && wasRemoved(before, card))) {
    delete fields.card;
    overruled.push('card: was removed by staff, and is not given back');
  }
  return { fields, overruled };
}

/**
 * `0012-3` is the stored `123` if the names agree. If they do not, text is somebody else's matrícula,
 * but the number 123 that is only shown that way could be either.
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
      const reason = `matricula: may be ${stored.matricula}, which is stored under another name`;
      known.set(entry, { reason });
    } else if (matricula) unknown.push({ row: entry, matricula });
  }
  for (const { row } of (await findErased(session, platform, unknown)).keys()) {
    known.set(row, { reason: ERASED_MESSAGE });
  }
  return known;
}

/** A file that lists every active student also brings back those who had left. */
export function studentImport(
  platform: Platform,
  campusZone: string,
  listsEveryone: boolean,
): ImportKind<Student> {
  function toFields(row: z.infer<typeof cells>): Partial<Student> {
    const { name, surname, active: _, status, inactive, leftOn, ...fields } = row;
    const active = activeOf(row, campusZone) ?? (listsEveryone || undefined);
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
        error: `must have at most ${MAX_NAME_LENGTH} characters`,
      }),
    nameOf: (student) => student.name,
    isActive: (student) => student.active,
    recognise: (session, entries) => recognise(session, platform, entries),
    create: ({ matricula = '', name, ...others }) =>
      name ? newStudent({ matricula, name, ...others }) : 'name: is required',
    async refuse(session, students) {
      const erased = [...(await findErased(session, platform, students)).keys()];
      const stripped = await findStripped(session, students);
      return new Map([...stripped, ...erased.map((it) => [it, ERASED_MESSAGE] as const)]);
    },
    guard: () => Promise.resolve(allowed),
    save: saveStudents,
  };
}
