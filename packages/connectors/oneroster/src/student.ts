import {
  isObject,
  message,
  parseInput,
  Problem,
  scalarText,
  textField,
  z,
  type Message,
  type NewRecord,
} from '@catraca/connector-kit';

/** All that is kept of a user: this is children's data, and a reply may even hold a password. */
export interface Student {
  matricula: string;
  name: string;
  email: string | null;
  active: boolean;
  /** The roster says that they have left. They stay active until the pull's end has checked how many did. */
  leaving?: true;
}

export type User =
  | { kind: 'student'; sourcedId: string; student: Student }
  /** Marked for deletion, or in another role. */
  | { kind: 'gone'; sourcedId: string }
  | { kind: 'unusable'; sourcedId: string; cause: Message };

type Fields = Record<string, unknown>;

const requiredSchema = z.object({ matricula: textField(64), name: textField(200) });

/** Vendors send numbers, nulls and stray spaces where the specification has text. */
export const text = (value: unknown): string | undefined =>
  scalarText(value)?.replace(/\s+/g, ' ').trim() || undefined;

export const hasLeft = (row: Fields): boolean =>
  /^(tobedeleted|inactive)$/i.test(text(row.status) ?? '');

export const nameOf = (user: Fields): string =>
  [user.givenName, user.middleName, user.familyName].flatMap((it) => text(it) ?? []).join(' ');

export const lacksField = (name: string): Message =>
  message('user_lacks_field', `${name}: is missing`, { name });

const objectsIn = (list: unknown): Fields[] =>
  Array.isArray(list) && list.every(isObject) ? list : [];

function matriculaOf(user: Fields, sourcedId: string, field?: string): string | undefined {
  if (field === undefined) return text(user.identifier) ?? sourcedId;
  if (field === 'sourcedId') return sourcedId;
  const type = /^userIds:(.*)/.exec(field)?.[1]?.toLowerCase();
  if (type === undefined) return text(user[field]);
  return text(
    objectsIn(user.userIds).find((id) => text(id.type)?.toLowerCase() === type)?.identifier,
  );
}

/** A row with no role counts as a student only if it came from `/students`. */
export function readUser(row: unknown, field: string | undefined, isFromStudents: boolean): User {
  const user = isObject(row) ? row : {};
  const sourcedId = scalarText(user.sourcedId) ?? '';
  const unusable = (cause: Message): User => ({ kind: 'unusable', sourcedId, cause });
  const lacks = (name: string): User => unusable(lacksField(name));
  if (!sourcedId) return lacks('sourcedId');

  const roles = [user, ...objectsIn(user.roles)].flatMap(
    (it) => text(it.role)?.toLowerCase() ?? [],
  );
  if (hasLeft(user) || (roles.length > 0 && !roles.includes('student')))
    return { kind: 'gone', sourcedId };
  if (roles.length === 0 && !isFromStudents) return lacks('role');

  const matricula = matriculaOf(user, sourcedId, field) ?? '';
  const email = text(user.email)?.slice(0, 320) ?? null;
  try {
    const required = parseInput(requiredSchema, { matricula, name: nameOf(user) });
    return { kind: 'student', sourcedId, student: { ...required, email, active: true } };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return unusable(error.said);
  }
}

export function studentRecord(key: string, data: Student): NewRecord {
  return { kind: 'student', key, data, summary: { active: data.active } };
}
