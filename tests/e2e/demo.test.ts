import { readdir, rm } from 'node:fs/promises';
import { scratchFolder } from '@catraca/local-servers';
import { Api } from './support/api.js';
import { spawnCatraca } from './support/catraca-process.js';
import { eventually } from './support/eventually.js';

const CONNECTORS = ['bedrock', 'http', 'icalendar', 'ifood', 'oneroster', 'sieg', 'siscomex'];

test('the demo comes up whole, heeds no setting of a real installation, and leaves nothing', async () => {
  const folder = await scratchFolder('demo');
  const real = { DATABASE_URL: 'mysql://user:dummy@127.0.0.1:1/catraca', CATRACA_DATA_DIR: 'real' };
  const began = new Date().toISOString();
  const demo = spawnCatraca(['demo'], { PORT: '0', TMPDIR: folder, ...real }, folder);
  const patiently = (check) => eventually(check, 100_000, 500);

  const [, url, code] = await patiently(() => [
    ...(/console: +(\S+)\/#\/sign-in\/(\S+)/.exec(demo.output.stdout) as RegExpExecArray),
  ]);
  const stranger = new Api(() => url, code);
  const api = stranger.as((await stranger.ok('POST', '/sign-in')).token);

  const rooms = await api.all('/rooms');
  expect(new Set(rooms.map(({ type }) => type)).size).toBe(4);
  expect(rooms.filter(({ occupancy }) => occupancy > 0).length).toBeGreaterThan(10);

  const meetings = await api.all('/meetings');
  const now = new Date().toISOString();
  expect(meetings.some((it) => it.startsAt <= now && began < it.endsAt && !it.cancelled)).toBe(
    true,
  );
  expect(new Set(meetings.map((it) => it.cancelledBy))).toEqual(
    new Set([null, 'staff', 'closure']),
  );

  expect((await api.read('/evacuation')).mayBeInside.length).toBeGreaterThanOrEqual(5);
  expect((await api.all('/refusals?offline=true')).map(({ reason }) => reason)).toEqual(
    expect.arrayContaining(['scan_in_future', 'student_not_found']),
  );

  await patiently(async () =>
    expect((await api.all('/audit?actor=Secretaria')).map(({ action }) => action)).toEqual([
      'student.erased',
      'student.created',
      'student.edited',
      'student.created',
    ]),
  );

  const jobs = await patiently(async () => {
    const all = await api.all('/jobs');
    const moving = all.filter(({ progress }) => progress.current > 0);
    expect(new Set(moving.map(({ connection }) => connection)).size).toBe(CONNECTORS.length);
    expect(all.map(({ waiting }) => waiting?.reason)).toContain('quota');
    expect(all.flatMap(({ failures }) => failures.map((it) => it.retryable))).toContain(true);
    return all;
  });
  expect(jobs.filter(({ status }) => status === 'failed' || status === 'paused')).toEqual([]);
  await patiently(async () => {
    const asked = await api.all('/projects/contratos/questions');
    expect(new Set(asked.map(({ exhaustive }) => exhaustive))).toEqual(new Set([true, false]));
  });
  const connections = await api.all('/connections');
  expect(connections.map(({ connector }) => connector).sort()).toEqual(CONNECTORS);
  // A feed's address is a secret. What it read shows that it is the simulator's.
  await patiently(async () =>
    expect((await api.read('/timetable/unmatched-rooms')).items).toMatchObject([
      { room: 'Ginásio' },
    ]),
  );
  for (const { settings } of connections.filter((it) => it.connector !== 'icalendar')) {
    expect(settings.url ?? settings.baseUrl ?? settings.endpoint).toMatch('http://127.0.0.1:');
  }

  await patiently(async () => {
    const { items } = await api.read('/analytics/timeline');
    expect(items.slice(0, 7).filter(({ visits }) => visits > 100).length).toBeGreaterThan(1);
  });
  const hall = rooms.find(({ type }) => type === 'AUDITORIUM');
  await patiently(async () =>
    expect(await api.all(`/analytics/facilities/empty?roomId=${hall.id}`)).not.toEqual([]),
  );
  await patiently(async () => {
    const { spenders } = await api.read('/connections/bookshop-orders/quota');
    expect(spenders.find(({ name }) => name === 'Bookshop ERP').calls).toBeGreaterThan(0);
  });
  await patiently(async () => {
    expect(demo.output.stdout).toMatch(/teacher's phone.*#\/new-password\//);
    expect((await api.read('/attendance/at-risk')).total).toBeGreaterThan(0);
  });
  await patiently(async () => {
    const months = await api.all('/connections/supplier-invoices/reports/months?state=adopted');
    expect(months).toHaveLength(24);
  });
  await patiently(async () => {
    const weeks = await api.all('/connections/canteen-sales/reports/reconciliation?state=differs');
    expect(weeks).toMatchObject([{ difference: -12.34 }]);
  });
  await patiently(async () => {
    const { items } = await api.read('/connections/export-declarations/reports/invoices');
    expect(items[0].notices).toMatch(/\w/);
  });
  await patiently(async () => expect(await api.all('/rooms')).not.toEqual(rooms));

  demo.child.kill('SIGINT');
  expect((await demo.ended).code).toBe(0);
  expect(demo.output.stderr).not.toContain('Warning');
  expect(await readdir(folder)).toEqual([]);
  await rm(folder, { recursive: true });
}, 180_000);
