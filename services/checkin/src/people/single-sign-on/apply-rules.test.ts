import { roleOf, studentKeysOf, usernameOf } from './apply-rules.js';

const GROUP = '0a1b2c3d-0000-4000-8000-00000000000f';
const rule = (claim, value, role, limits = {}) => ({ claim, values: [value], role, ...limits });
const RULES = [
  rule('email', 'Head@example.edu', 'admin'),
  rule('realm_access.roles', 'sync', 'operator', { connections: ['erp'] }),
  rule('groups', '/staff/library', 'staff', { buildings: ['Library'] }),
  rule('groups', '/staff/labs', 'staff', { buildings: ['Labs'] }),
  rule('groups', GROUP.toUpperCase(), 'staff'),
  rule('https://example.edu/role', 'teacher', 'teacher'),
];
const verified = (email) => ({ email, email_verified: true });

test.each([
  [verified('head@example.edu'), { role: 'admin' }],
  [{ realm_access: { roles: ['sync'] } }, { role: 'operator', connections: ['erp'] }],
  [{ groups: '/staff/library' }, { role: 'staff', buildings: ['Library'] }],
  [
    { groups: ['/staff/labs', '/staff/library'] },
    { role: 'staff', buildings: ['Labs', 'Library'] },
  ],
  [{ groups: ['/staff/labs', GROUP] }, { role: 'staff' }],
  [{ 'https://example.edu/role': 'teacher' }, { role: 'teacher' }],
  [{ ...verified('head@example.edu'), groups: [GROUP] }, { role: 'admin' }],
  [{ ...verified('head@example.edu'), hasgroups: true }, { role: 'admin' }],
])('%j gives %j', (claims, grant) => {
  expect(roleOf(claims, RULES)).toEqual({ kind: 'granted', grant });
});

test.each([
  {},
  { email: 'head@example.edu' },
  { email: 'head@example.edu', email_verified: false },
  { email: 'head@example.edu', email_verified: 'false' },
  { groups: ['/staff', '/staff/library/former', '/STAFF/LIBRARY', { name: '/staff/labs' }] },
  { realm_access: null },
])('%j gives no role', (claims) => expect(roleOf(claims, RULES)).toEqual({ kind: 'none' }));

test.each([{ _claim_names: { groups: 'src1' } }, { hasgroups: true }])(
  'groups that were left out (%j) are unknown, even if a later rule matches',
  (overage) => {
    const claims = { ...overage, 'https://example.edu/role': 'teacher' };
    expect(roleOf(claims, RULES)).toEqual({ kind: 'unknown', claim: 'groups' });
  },
);

test.each([
  [{ number: 2024001 }, { field: 'matricula' }, ['2024001']],
  [{ number: ['g1', '2'] }, { field: 'matricula' }, ['g1', 'G1', '2']],
  [{ number: '012.345.678-90' }, { field: 'cpf' }, ['01234567890']],
  [{ number: 1234567890 }, { field: 'cpf' }, ['01234567890']],
  [{ number: 'x01234567890' }, { field: 'cpf' }, []],
  [{ number: '7@Aluno.example.edu' }, { field: 'matricula', domain: 'aluno.example.edu' }, ['7']],
  [{ number: '7@exaluno.example.edu' }, { field: 'matricula', domain: 'aluno.example.edu' }, []],
  [verified('Ana@example.edu'), { claim: 'email', field: 'email' }, ['ana@example.edu']],
  [{ email: 'ana@example.edu' }, { claim: 'email', field: 'email' }, []],
])('%j under %j names the students %j', (claims, students, keys) => {
  expect(studentKeysOf(claims, { claim: 'number', ...students })).toEqual(keys);
});

test('a new user is named by the chosen claim, the username, or a verified email', () => {
  const claims = { ...verified('ana@example.edu'), siape: 1234567 };
  expect(usernameOf(claims, { usernameClaim: 'siape' })).toBe('1234567');
  expect(usernameOf({ ...claims, preferred_username: 'ana' }, {})).toBe('ana');
  expect(usernameOf(claims, {})).toBe('ana@example.edu');
  expect(usernameOf({ email: 'ana@example.edu' }, {})).toBeUndefined();
});
