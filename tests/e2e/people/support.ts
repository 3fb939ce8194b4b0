import { randomUUID } from 'node:crypto';
import { eventually } from '../support/eventually.js';

export const PASSWORD = 'dummy violet ferry lantern';
export const OTHER_PASSWORD = 'dummy amber meadow kettle';
export const CONSOLE = { 'x-catraca-console': '1' };

/** One route of each service. */
const SERVICES = ['/me', '/jobs', '/analytics/rooms'];

export const addUser = (api, role, fields = {}) =>
  api.ok('POST', '/users', {
    username: randomUUID(),
    name: 'Rui Prado',
    role,
    password: PASSWORD,
    ...fields,
  });

export const attempt = (api, { username }, password = PASSWORD, headers = {}) =>
  api.as(undefined).post('/sign-in/password', { username, password }, headers);

export async function signIn(api, user, password?) {
  const { status, body } = await attempt(api, user, password);
  expect(status).toBe(201);
  return api.as(body.token);
}

export async function edit(api, { id }, changes) {
  return api.patch(`/users/${id}`, (await api.read(`/users/${id}`)).version, changes);
}

/** What a browser would send back. */
export const cookiesOf = ({ headers }) =>
  headers
    .getSetCookie()
    .map((it) => it.split(';')[0])
    .join('; ');

export const statusOf = async (caller) => (await caller.get('/me')).status;

/** At once in check-in, and in the others when the event arrives. */
export async function expectDeadEverywhere(caller) {
  expect(await statusOf(caller)).toBe(401);
  const statuses = () => Promise.all(SERVICES.map(async (it) => (await caller.get(it)).status));
  await eventually(async () => expect(await statuses()).toEqual([401, 401, 401]));
}

/** Undefined if it is refused. `ended` resolves when the server ends the stream. */
export async function openStream(caller) {
  const url = `${caller.urlFor('/analytics')}/api/v1/analytics/live`;
  const response = await fetch(url, { headers: { authorization: `Bearer ${caller.token}` } });
  return response.ok ? { ended: response.text() } : undefined;
}

export async function studentLink(issuer, student) {
  const link = await issuer.ok('POST', '/sign-in-links', {
    role: 'student',
    studentId: student.id,
  });
  return { redeem: () => issuer.as(link.code).post('/sign-in') };
}
