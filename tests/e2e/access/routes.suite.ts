import { ROLES } from '@catraca/platform/basics';
import { isRowOf, routesOf, ROWS } from './route-table.js';
import { CPFS } from './two-halves.js';

const OF_BUILDING = ['building', 'room', 'roomCode', 'visit', 'pastVisit'];
const OF_CONNECTION = ['connection', 'job', 'project'];
const OF_STUDENT = ['student', 'studentName', 'cpf'];

/** The things of which a limited token reaches only its own. */
const KEPT_TO = {
  staff: OF_BUILDING,
  kiosk: OF_BUILDING,
  operator: OF_CONNECTION,
  gateway: OF_CONNECTION,
  student: OF_STUDENT,
};
const SEE_STUDENTS = ['admin', 'staff', 'student'];

/** A request that is let in is then refused for this, so it changes nothing. */
const BROKEN_JSON = '{';

function forge(token) {
  const [head, claims, signature] = token.split('.');
  const promoted = Buffer.from(claims, 'base64url').toString().replace('viewer', 'admin');
  return [head, Buffer.from(promoted).toString('base64url'), signature].join('.');
}

/** Of a live stream, only its first event. */
async function textOf(response) {
  if (!response.headers.get('content-type')?.includes('event-stream')) return response.text();
  let text = '';
  for await (const chunk of response.body.pipeThrough(new TextDecoderStream())) {
    text += chunk;
    if (/^data: .*\n\n/m.test(text)) break;
  }
  return text;
}

export function routes(catraca, halves) {
  const { api } = catraca;
  const [unlimited, limited] = [{}, {}];
  let documented;

  beforeAll(async () => {
    documented = routesOf(await (await fetch(`${api.urlFor('/')}/openapi.json`)).json());
    const { building, room, student, connection } = halves.own;
    const scopes = {
      staff: { buildings: [building.toUpperCase()] },
      kiosk: { roomId: room },
      student: { studentId: student },
      operator: { connections: [connection] },
      gateway: {
        connections: [connection],
        httpMethods: ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'],
      },
    };
    for (const [role, scope] of Object.entries(scopes)) {
      limited[role] = (await api.issue(role, scope)).token;
    }
    for (const role of ['admin', 'staff', 'operator', 'teacher', 'viewer']) {
      unlimited[role] = (await api.issue(role)).token;
    }
  });

  async function call(row, token, { things = halves.own, format = '', body = BROKEN_JSON } = {}) {
    const method = row.method === 'ANY' ? 'GET' : row.method;
    const fill = (text) => text.replace(/:([a-z]+)\b|\*/gi, (_, name) => things[name] ?? 'x');
    const path = fill(row.path);
    const url = new URL(path === '/metrics' ? path : `/api/v1${path}`, api.urlFor(path));
    if (format) url.searchParams.set('format', format);
    const response = await fetch(url, {
      method,
      redirect: 'manual',
      headers: {
        'content-type': 'application/json',
        ...(token && { authorization: `Bearer ${token}` }),
      },
      body: method === 'GET' ? undefined : fill(body),
    });
    return { status: response.status, text: await textOf(response) };
  }

  const expectStatus = (who, { status }, expected) =>
    expect([who, status]).toEqual([who, expected]);

  function expectLetIn(who, { status, text }) {
    const isRefused = status === 401 || status === 403 || status >= 500;
    expect([who, isRefused && text]).toEqual([who, false]);
  }

  function expectNone(who, { text }, values) {
    expect([who, values.filter((value) => text.includes(value))]).toEqual([who, []]);
  }

  async function checkRole(row, role, format) {
    const reply = await call(row, unlimited[role] ?? limited[role], { format });
    if (!row.roles.includes(role)) return expectStatus(role, reply, 403);
    expectLetIn(role, reply);
    const people = Object.values(halves).flatMap((half) => OF_STUDENT.map((it) => half[it]));
    const cpfs = Object.values(CPFS).flatMap((digits) => [
      digits,
      digits.replace(/(...)(...)(...)/, '$1.$2.$3-'),
    ]);
    if (!SEE_STUDENTS.includes(role)) expectNone(role, reply, people);
    if (role !== 'admin' && role !== 'student') expectNone(role, reply, cpfs);
  }

  async function checkScope(row, role, format) {
    const who = `limited ${role}`;
    const { own, other } = halves;
    const { body } = row;
    const reply = await call(row, limited[role], { format, body });
    if (row.isForUnlimited) return expectStatus(who, reply, 403);
    expectLetIn(who, reply);
    expectNone(
      who,
      reply,
      KEPT_TO[role].map((it) => other[it]),
    );

    // Hiding everything would pass too, so what is theirs must still be there.
    if (row.method === 'GET' && unlimited[role]) {
      const shown = ({ text }) => KEPT_TO[role].filter((it) => text.includes(own[it]));
      const whole = await call(row, unlimited[role], { format });
      expect(shown(reply)).toEqual(expect.arrayContaining(shown(whole)));
    }
    for (const kind of KEPT_TO[role].filter((it) => `${row.path}${body}`.includes(`:${it}`))) {
      const things = { ...own, [kind]: other[kind] };
      const refusal = await call(row, limited[role], { things, format, body });
      expectStatus(`${who}, another ${kind}`, refusal, 403);
    }
  }

  test('every route has a row in access/routes, and every row a route', () => {
    const lacking = documented.filter((route) => !ROWS.some((row) => isRowOf(row, route)));
    const stale = ROWS.filter((row) => !documented.some((route) => isRowOf(row, route)));
    expect({
      lacking: lacking.map(({ method, path }) => `${method} ${path}`),
      stale: stale.map(({ title }) => title),
    }).toEqual({ lacking: [], stale: [] });
  });

  test('a viewer changes nothing but their own account, and reads no person and no record', () => {
    const rows = ROWS.filter(({ roles }) => roles.includes('viewer'))
      .map(({ title }) => title)
      .filter((title) => !/ \/(me|sessions|sign-out)\b/.test(title));
    expect(
      rows.filter((it) => !/^GET /.test(it) || /student|occupants|jobs|records/.test(it)),
    ).toEqual([]);
  });

  // Those that take effect go last, so that the others find everything as it was made.
  test.each(ROWS.toSorted((a, b) => Number(!!a.body) - Number(!!b.body)))('$title', async (row) => {
    const route = documented.find((it) => isRowOf(row, it));
    expect(route?.roles.toSorted()).toEqual(row.roles.toSorted());
    if (row.isOpen) return expect([401, 403]).not.toContain((await call(row)).status);
    expectStatus('no token', await call(row), 401);
    expectStatus('a forged token', await call(row, forge(unlimited.viewer)), 401);
    for (const role of ROLES) await checkRole(row, role, '');
    for (const format of ['', ...route.formats]) {
      for (const role of row.roles) {
        if (format) await checkRole(row, role, format);
        if (limited[role]) await checkScope(row, role, format);
      }
    }
  });
}
