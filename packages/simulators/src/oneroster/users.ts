export interface RosterUser {
  sourcedId: string;
  status: string;
  dateLastModified: string;
  role: string;
  identifier?: string;
  givenName?: string;
  familyName?: string;
  [field: string]: unknown;
}

const GIVEN_NAMES = ['Ana', 'João', 'Mei', 'Luís', 'Aisha', 'Caio', 'Yara', 'Tomás', 'Inês'];
const FAMILY_NAMES = ['Silva', 'Li', 'Conceição', "D'Ávila", 'Nakamura', 'Souza', 'Oliveira'];

/** Student number `n` has the sourcedId `u-000000n` and the identifier `000000n`. */
export function makeStudent(n: number): RosterUser {
  const identifier = String(n).padStart(7, '0');
  return {
    sourcedId: `u-${identifier}`,
    status: 'active',
    dateLastModified: '2026-01-01T00:00:00.000Z',
    role: 'student',
    enabledUser: 'true',
    identifier,
    username: `s${identifier}`,
    givenName: GIVEN_NAMES[n % GIVEN_NAMES.length],
    familyName: FAMILY_NAMES[n % FAMILY_NAMES.length],
    email: `s${identifier}@campus.example`,
    password: 'a-password-that-must-not-be-kept',
  };
}

export function presentUser({ role, ...user }: RosterUser, version: '1.1' | '1.2'): object {
  const org = { sourcedId: 'campus', type: 'org' };
  if (version === '1.1') return { ...user, role, orgs: [org] };
  return { ...user, roles: [{ roleType: 'primary', role, org }] };
}
