import { createHmac, hkdfSync } from 'node:crypto';
import { eventually } from '../support/eventually.js';
import { readJson, RELEASES_FOLDER } from './releases.js';

const factsOf = (size) => readJson(RELEASES_FOLDER, '0.2.0', 'facts.json')[size];
const studentOf = (size) => factsOf(size).reads['/students'].items[0].id;

/** The rows of an admin's and a student's token, which the kept data lacks. */
export const earlierTokenRows = (size) => [
  `INSERT INTO checkin_tokens (id, role, name, studentId, createdAt, version) VALUES
    ('old-admin', 'admin', 'Script', NULL, 1, 1),
    ('old-phone', 'student', 'Phone', '${studentOf(size)}', 1, 1)`,
];

/** As 0.2.0 signed them. */
function signed(secret, claims) {
  const key = Buffer.from(hkdfSync('sha256', secret, 'catraca', 'tokens', 32));
  const parts = [{ alg: 'HS256', typ: 'JWT' }, claims].map((it) => Buffer.from(JSON.stringify(it)));
  const text = parts.map((it) => it.toString('base64url')).join('.');
  return `${text}.${createHmac('sha256', key).update(text).digest('base64url')}`;
}

export function earlierTokens(installation) {
  test("a kiosk's, a student's and an admin's token still work, and never expire", async () => {
    const { api, size, process } = installation;
    const sign = (claims) => signed(process.env.CATRACA_SECRET, claims);
    const { kiosk } = factsOf(size);
    const kioskClaims = JSON.parse(Buffer.from(kiosk.split('.')[1], 'base64url').toString());
    expect(sign(kioskClaims)).toBe(kiosk);

    const studentId = studentOf(size);
    const admin = api.as(sign({ jti: 'old-admin', role: 'admin', iat: 1 }));
    const phone = api.as(sign({ jti: 'old-phone', role: 'student', studentId, iat: 1 }));
    const callers = await Promise.all([api.as(kiosk), admin, phone].map((it) => it.read('/me')));
    expect(callers).toMatchObject([
      { role: 'kiosk', kind: 'device', expiresAt: null },
      { role: 'admin', name: 'Script', expiresAt: null },
      { role: 'student', name: 'Phone', expiresAt: null },
    ]);
    expect((await phone.read(`/students/${studentId}`)).id).toBe(studentId);
    expect((await admin.get('/jobs')).status).toBe(200);
    await eventually(async () =>
      expect(await admin.all('/devices')).toMatchObject([{ lastSeenAt: expect.any(String) }]),
    );
    await phone.ok('POST', '/sign-out');
    expect((await phone.get('/me')).status).toBe(401);
  });
}
