import { randomUUID } from 'node:crypto';
import { eventually, times } from './eventually.js';

export async function request(url, { method = 'GET', token, body, headers = {} }) {
  const response = await fetch(url, {
    method,
    headers: {
      'content-type': 'application/json',
      ...(token && { authorization: `Bearer ${token}` }),
      ...headers,
    },
    body: typeof body === 'object' && !(body instanceof Uint8Array) ? JSON.stringify(body) : body,
  });
  const text = await response.text();
  const isJson = /[/+]json/.test(response.headers.get('content-type') ?? '');
  return {
    status: response.status,
    headers: response.headers,
    text,
    body: isJson ? JSON.parse(text) : undefined,
  };
}

export const byMatricula = ({ matricula }) => ({
  identificationMethod: 'MATRICULA',
  identificationValue: matricula,
});

const ENDINGS = ['completed', 'completed_with_failures', 'failed', 'cancelled'];

/** The public API as one token sees it. `urlFor` plays the part of the ingress. */
export class Api {
  constructor(
    readonly urlFor,
    readonly token,
  ) {}

  as(token) {
    return new Api(this.urlFor, token);
  }

  /** Sends everything to one process. */
  at(process) {
    return new Api(() => process.url, this.token);
  }

  send(method, path, body?, headers?) {
    return request(`${this.urlFor(path)}/api/v1${path}`, {
      method,
      token: this.token,
      body,
      headers,
    });
  }

  get = (path) => this.send('GET', path);
  post = (path, body?, headers?) => this.send('POST', path, body, headers);
  delete = (path, headers?) => this.send('DELETE', path, undefined, headers);
  patch = (path, version, body) => this.send('PATCH', path, body, { 'if-match': `"${version}"` });

  /** The body of a request that has to succeed. */
  async ok(method, path, body?) {
    const reply = await this.send(method, path, body);
    if (reply.status >= 300) throw new Error(`${method} ${path}: ${reply.status} ${reply.text}`);
    return reply.body;
  }

  read = (path) => this.ok('GET', path);

  async all(path, limit = 1000) {
    const items = [];
    let cursor;
    do {
      const query = `${path.includes('?') ? '&' : '?'}limit=${limit}${cursor ? `&cursor=${cursor}` : ''}`;
      const page = await this.read(path + query);
      items.push(...page.items);
      cursor = page.nextCursor;
    } while (cursor);
    return items;
  }

  room = (capacity = 30, fields = {}) =>
    this.ok('POST', '/rooms', { code: randomUUID(), capacity, ...fields });
  student = (fields = {}) =>
    this.ok('POST', '/students', { matricula: randomUUID(), name: 'Ana Li', ...fields });
  students = (count) => times(count, () => this.student());

  async issue(role, scope = {}) {
    const { id, token } = await this.ok('POST', '/tokens', { role, name: role, ...scope });
    return Object.assign(this.as(token), { id });
  }

  checkIn = (room, student, fields = {}) =>
    this.post('/checkin', { roomId: room.id, ...byMatricula(student), ...fields });
  checkOut = (student, fields = {}) =>
    this.post('/checkin/checkout', { ...byMatricula(student), ...fields });

  /** Check-in's counter, its open visits and analytics all come to agree on these figures. */
  async expectRoom(room, occupancy, visits) {
    expect((await this.read(`/rooms/${room.id}`)).occupancy).toBe(occupancy);
    expect(await this.all(`/rooms/${room.id}/occupants`)).toHaveLength(occupancy);
    await this.expectAnalytics(room, { occupancy, visits });
  }

  expectAnalytics(room, figures) {
    return eventually(async () =>
      expect(await this.read(`/analytics/rooms/${room.id}`)).toMatchObject(figures),
    );
  }

  /** Returns the new connection's name. */
  connect = async (fields) =>
    (await this.ok('POST', '/connections', { name: randomUUID(), ...fields })).name;
  startJob = async (connection, input?) =>
    (await this.ok('POST', '/jobs', { connection, input })).id;
  status = (job) => this.read(`/jobs/${job}/status`);

  /** Waits until the job's status holds `expected`, and returns it. */
  jobReaches(job, expected, timeoutMs?) {
    return eventually(async () => {
      const status = await this.status(job);
      expect(status).toMatchObject(expected);
      return status;
    }, timeoutMs);
  }

  jobEnds(job, timeoutMs?) {
    return this.jobReaches(
      job,
      { status: expect.stringMatching(`^(${ENDINGS.join('|')})$`) },
      timeoutMs,
    );
  }

  runJob = async (connection, input?) => this.jobEnds(await this.startJob(connection, input));

  async lines(path) {
    const { status, text } = await this.get(path);
    expect(status).toBe(200);
    return text
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  }

  results = (job) => this.lines(`/jobs/${job}/results`);
}
