import { scalarText, textField, z, type NewRecord } from '@catraca/connector-kit';

/** All that is kept of a user: this is children's data, and a reply may even hold a password. */
export interface Student {
  matricula: string;
  name: string;
  email: string | null;
  active: boolean;
  /** The roster says that they have left. They stay active until the pull's end has checked how many did. */
  leaving?: true;
}

export type Reading =
  | { kind: 'student'; sourcedId: string; student: Student }
  /** Marked for deletion, or in another role. */
  | { kind: 'gone'; sourcedId: string }
  | { kind: 'unusable'; sourcedId: string | undefined; cause: string };

/** Vendors send numbers, nulls and stray spaces where the specification has text. */
const text = z
  .unknown()
  .optional()
  .transform((it) => scalarText(it)?.replace(/\s+/g, ' ').trim() || undefined);

const userSchema = z.object({
  sourcedId: z
    .unknown()
    .optional()
    .transform((it) => scalarText(it) || undefined),
  status: text,
  role: text,
  roles: z.array(z.object({ role: text })).catch([]),
  givenName: text,
  middleName: text,
  familyName: text,
  email: text,
  identifier: text,
  username: text,
  userMasterIdentifier: text,
  userIds: z.array(z.object({ type: text, identifier: text })).catch([]),
});
type User = z.infer<typeof userSchema>;

const fieldsSchema = z.object({ matricula: textField(64), name: textField(200) });

function matriculaOf(user: User, field: string | undefined): string | undefined {
  if (field === undefined) return user.identifier ?? user.sourcedId;
  const type = /^userIds:(.*)/.exec(field)?.[1]?.toLowerCase();
  if (type === undefined) return user[field as 'identifier'];
  return user.userIds.find((id) => id.type?.toLowerCase() === type)?.identifier;
}

/** A row that names no role is taken at its collection's word: `/students` holds only students. */
export function readUser(
  row: unknown,
  matriculaField: string | undefined,
  isFromStudents: boolean,
): Reading {
  const user = userSchema.safeParse(row).data;
  const sourcedId = user?.sourcedId;
  if (!user || !sourcedId) return { kind: 'unusable', sourcedId, cause: 'sourcedId: is missing' };

  const isTombstone = ['tobedeleted', 'inactive'].includes(user.status?.toLowerCase() ?? '');
  if (isTombstone) return { kind: 'gone', sourcedId };
  const roles = [user, ...user.roles].flatMap(({ role }) => role?.toLowerCase() ?? []);
  if (roles.length === 0 && !isFromStudents)
    return { kind: 'unusable', sourcedId, cause: 'role: is missing' };
  if (roles.length > 0 && !roles.includes('student')) return { kind: 'gone', sourcedId };

  const fields = fieldsSchema.safeParse({
    matricula: matriculaOf(user, matriculaField) ?? '',
    name: [user.givenName, user.middleName, user.familyName].filter(Boolean).join(' '),
  });
  if (fields.success) {
    const student = { ...fields.data, email: user.email?.slice(0, 320) ?? null, active: true };
    return { kind: 'student', sourcedId, student };
  }
  const causes = fields.error.issues.map(({ path, message }) => `${path.join()}: ${message}`);
  return { kind: 'unusable', sourcedId, cause: causes.join('; ') };
}

export function studentRecord(key: string, data: Student): NewRecord {
  return { kind: 'student', key, data, summary: { active: data.active } };
}
