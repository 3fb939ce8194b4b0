import { cellProblem, message } from '@catraca/platform';
import {
  Archive,
  isArchive,
  openTable,
  readTable,
  TableError,
  type TableRow,
} from '@catraca/tables';
import type { NewStudent } from '../students/student.schemas.js';
import { MOST_ROWS } from './import-kind.js';
import type { ImportSource } from './import-run.js';
import type { StudentImportQuery } from './import.schemas.js';

/** Of a user's roles, the first in this order decides. */
const MEMBERSHIPS = ['student', 'left', 'other'] as const;
type Membership = (typeof MEMBERSHIPS)[number];

const ROLE_UNKNOWN = message(
  'bundle_role_unknown',
  'the bundle does not say whether this user is a student',
);
export const GONE = ['tobedeleted', 'inactive'];

/** Only these columns are read: the others may hold passwords and children's phone numbers. */
export const USER_COLUMNS = {
  sourcedId: [],
  status: [],
  role: [],
  givenName: [],
  middleName: [],
  familyName: [],
  email: [],
  identifier: [],
  username: [],
  userMasterIdentifier: [],
};

export function readPart(archive: Archive, name: string): Promise<Buffer> {
  const path = archive.find(name);
  if (path) return archive.read(path);
  throw new TableError(
    'unreadable',
    message('bundle_lacks_file', `The OneRoster bundle has no ${name}.`, { name }),
  );
}

export async function readManifest(archive: Archive): Promise<Map<string, string>> {
  const properties = new Map<string, string>();
  const file = await readPart(archive, 'manifest.csv');
  const shape = {
    columns: { propertyName: [], value: [] },
    required: ['propertyName', 'value'],
  } as const;
  for await (const { cells } of readTable(file, shape)) {
    properties.set(cells.propertyName?.toLowerCase() ?? '', cells.value?.toLowerCase() ?? '');
  }
  return properties;
}

function membershipOf(role: string, status: string): Membership | undefined {
  if (role.toLowerCase() !== 'student') return role ? 'other' : undefined;
  return GONE.includes(status.toLowerCase()) ? 'left' : 'student';
}

/** Version 1.2 keeps roles in a file of their own, and a user may have several. */
async function readMemberships(archive: Archive): Promise<Map<string, Membership>> {
  const memberships = new Map<string, Membership>();
  const file = await readPart(archive, 'roles.csv');
  const shape = {
    columns: { userSourcedId: [], role: [], status: [] },
    required: ['userSourcedId', 'role'],
  } as const;
  for await (const { cells } of readTable(file, shape)) {
    const { userSourcedId: id = '', role = '', status = '' } = cells;
    const both = [memberships.get(id), membershipOf(role, status)];
    const membership = MEMBERSHIPS.find((it) => both.includes(it));
    if (membership) memberships.set(id, membership);
  }
  return memberships;
}

type UserRow = TableRow<keyof typeof USER_COLUMNS>;

async function* studentRows(
  users: AsyncIterable<UserRow>,
  membershipIn: (cells: UserRow['cells']) => Membership | undefined,
  matriculaField: StudentImportQuery['matriculaField'],
): AsyncGenerator<TableRow<keyof NewStudent>> {
  for await (const { row, cells, problem, isMisaligned } of users) {
    const { sourcedId = '', givenName, middleName, familyName, email } = cells;
    const membership = membershipIn(cells);
    if (membership === 'other') continue;
    const status = cells.status?.toLowerCase() ?? '';
    const isGone = GONE.includes(status) || membership === 'left';
    yield {
      row,
      isMisaligned,
      problem: membership ? problem : cellProblem('role', ROLE_UNKNOWN),
      cells: {
        matricula: matriculaField ? cells[matriculaField] : cells.identifier || sourcedId,
        name: [givenName, middleName, familyName].filter(Boolean).join(' '),
        email,
        active: isGone ? 'inactive' : status,
      },
    };
  }
}

/** Undefined for a file that is something else. */
export async function bundleIn(file: Buffer): Promise<Archive | undefined> {
  const archive = isArchive(file) ? await Archive.open(file) : undefined;
  const parts = ['manifest.csv', 'users.csv', 'enrollments.csv'];
  return parts.some((name) => archive?.find(name)) ? archive : undefined;
}

export function notBulk(): TableError {
  const text = 'Only a bulk bundle lists everyone, so this one cannot say who is missing.';
  return new TableError('unreadable', message('bundle_not_bulk', text));
}

/** The students of a OneRoster 1.1 or 1.2 ZIP. Undefined for a file that is something else. */
export async function openBundle(
  file: Buffer,
  { matriculaField, deactivateMissing }: StudentImportQuery,
): Promise<ImportSource | undefined> {
  const archive = await bundleIn(file);
  if (!archive) return undefined;

  const manifest = await readManifest(archive);
  const mode = manifest.get('file.users');
  if (mode === 'absent') {
    throw new TableError(
      'unreadable',
      message('bundle_without_users', 'The manifest says that the bundle holds no users.'),
    );
  }
  const isBulk = mode === 'bulk' && manifest.get('file.roles') !== 'delta';
  if (deactivateMissing !== undefined && !isBulk) throw notBulk();
  const usersFile = await readPart(archive, 'users.csv');
  const hasRolesApart = manifest.get('oneroster.version')?.startsWith('1.2');
  const memberships = hasRolesApart ? await readMemberships(archive) : undefined;
  const users = await openTable(usersFile, {
    columns: USER_COLUMNS,
    required: [matriculaField ?? 'sourcedId', memberships ? 'givenName' : 'role'],
    mostRows: MOST_ROWS,
  });
  const membershipIn = ({ sourcedId = '', role = '' }: UserRow['cells']): Membership | undefined =>
    memberships ? memberships.get(sourcedId) : membershipOf(role, '');
  let notStudents = 0;
  for await (const { cells } of users.rows()) if (membershipIn(cells) === 'other') notStudents += 1;
  return {
    layout: users.layout,
    notStudents,
    rows: () => studentRows(users.rows(), membershipIn, matriculaField),
  };
}
