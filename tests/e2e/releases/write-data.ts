import { join } from 'node:path';
import { freePort } from '@catraca/local-servers';
import { startOneRoster, startSieg } from '@catraca/simulators';
import { documentPath, upload } from '../bedrock/support.js';
import { addUser } from '../people/support.js';
import { MONTH, pathsIn } from '../sieg/fixture.js';
import { byMatricula } from '../support/api.js';
import { eventually } from '../support/eventually.js';
import { editMeeting, meetingsOf } from '../timetable/support.js';
import { PROVIDER_TOKEN } from './installation.js';

const TRACEPARENT = '00-4bf92f3577b34da6a3ce929d0e0e4736-00f067aa0ba902b7-01';

const hoursAgo = (hours) => new Date(Date.now() - hours * 3_600_000).toISOString();

async function writeCampus(api) {
  const openingHours = [{ days: ['sat'], opens: '20:00', closes: '02:00' }];
  const room = await api.room(2, { code: 'A-101', building: 'Bloco Ação' });
  await api.room(40, {
    code: 'LAB-1',
    type: 'LABORATORY',
    openingHours,
    classAccess: 'enrolled_first',
  });
  const [first, second, third, erased] = [
    await api.student({ matricula: '0012345', name: 'João 李 🎓', cpf: '529.982.247-25' }),
    await api.student({ matricula: '12345', card: '00AB12' }),
    await api.student({ matricula: 'late' }),
    await api.student({ matricula: 'erased' }),
  ];
  const past = { roomId: room.id, checkedInAt: hoursAgo(50), checkedOutAt: hoursAgo(48) };
  for (const { id } of [first, erased]) {
    await api.ok('POST', '/visits', { ...past, studentId: id, reason: 'The kiosk was off' });
  }
  await api.ok('POST', `/students/${erased.id}/erase`);

  const [kiosk, revoked] = [
    await api.issue('kiosk', { roomId: room.id }),
    await api.issue('staff'),
  ];
  await api.ok('DELETE', `/tokens/${revoked.id}`);
  const scan = { roomId: room.id, ...byMatricula(first), idempotencyKey: 'kept' };
  const reply = await kiosk.ok('POST', '/checkin', scan);
  await kiosk.checkIn(room, { matricula: 'nobody' });
  const badge = (await api.ok('POST', `/students/${third.id}/badge`)).code;
  await api.expectAnalytics(room, { occupancy: 1, visits: 3 });
  return { room, first, second, kiosk: kiosk.token, revoked: revoked.token, scan, reply, badge };
}

async function writeTimetable(api) {
  const file = 'class,room,schedule,from,to,teacher\nMAT-1,A-101,24M12,2080-03-04,2080-03-11,rui';
  await api.ok('POST', '/timetable/import', file);
  await api.ok('POST', '/enrolments/import', 'class,matricula\nMAT-1,0012345');
  await editMeeting(api, (await meetingsOf(api, 'MAT-1'))[0], { cancelled: true, reason: 'Greve' });

  const { items, meetings } = await api.read('/classes/MAT-1/attendance');
  const excuse = { studentIds: [items[0].studentId], status: 'excused', reason: 'Congresso' };
  await api.ok('POST', `/meetings/${meetings.at(-1).id}/marks`, excuse);
  await api.ok('POST', '/closures', { from: '2080-03-06', to: '2080-03-06', reason: 'Feriado' });
  await api.ok('POST', '/timetable/import', file.replaceAll('2080-03', '2080-09'));
}

async function writeRoster(api) {
  const roster = await startOneRoster({ students: 3 });
  await api.connect({ ...roster.connection, name: 'roster', limits: [], schedule: [] });
  const job = await api.runJob('roster').finally(() => roster.close());
  await eventually(async () => expect(await api.all('/students')).toHaveLength(6));
  return job;
}

async function writeArchive({ api, folder }) {
  const sieg = await startSieg({
    companies: 1,
    documentsPerCompany: 2,
    month: MONTH,
    folder: join(folder, 'fiscal'),
  });
  await api.connect({ ...sieg.connection, name: 'fiscal', limits: [], schedule: [] });
  const month = { DataEmissaoInicio: `${MONTH}-01`, DataEmissaoFim: `${MONTH}-28` };
  const count = { ...month, CnpjEmit: sieg.vault.companies[0].id };
  await api.ok('POST', '/connections/fiscal/proxy/api/v1/contar-xmls', count);
  const job = await api.runJob('fiscal', { months: [MONTH] }).finally(() => sieg.close());
  expect(job.status).toBe('completed');
  expect(pathsIn(sieg.connection.settings.importDir)).not.toEqual([]);
  return api.lines('/connections/fiscal/records');
}

/** Fills an installation, kills it in the middle of its work, and returns what must be found there. */
export async function writeData(installation) {
  const { api, process, providerUrl, calls } = installation;
  await process.start();
  const { first, second, ...campus } = await writeCampus(api);
  await writeTimetable(api);
  const rosterJob = await writeRoster(api);
  const fiscalRecords = await writeArchive(installation);
  expect((await upload(api, 'case', 'ação.txt', 'A multa é de R$ 50,00.')).status).toBe(201);
  await addUser(api, 'staff', { username: 'clerk', buildings: ['Bloco Ação'] });
  const link = (await api.ok('POST', '/sign-in-links', { role: 'viewer', name: 'Library' })).code;
  await api.connect({
    name: 'orders',
    connector: 'http',
    settings: { url: `${providerUrl}/{account}` },
    secrets: { token: PROVIDER_TOKEN },
    accounts: ['a', 'b', 'c', 'd'].map((id) => ({ id })),
    limits: [],
    schedule: { cron: '0 6 29 2 *' },
  });

  // With no broker at this address, the events from here on stay in the outboxes.
  process.env.KAFKA_BROKERS = `127.0.0.1:${await freePort()}`;
  await process.restart('SIGTERM');
  await api.ok('POST', '/checkin', { roomId: campus.room.id, ...byMatricula(second) });
  installation.silentAccounts = ['c', 'd'];
  const started = await api.post('/jobs', { connection: 'orders' }, { traceparent: TRACEPARENT });
  const job = started.body.id;
  await api.jobReaches(job, { records: { created: 2 } });
  await eventually(() => expect(calls).toHaveLength(4));
  await api.expectAnalytics(campus.room, { occupancy: 1 });

  await api.ok('PUT', '/single-sign-on/rules', {
    roles: [{ claim: 'groups', values: ['/biblioteca'], role: 'staff', buildings: ['Bloco Ação'] }],
    students: { claim: 'matricula', field: 'matricula' },
  });

  const reads = {};
  for (const path of [
    ...['/rooms', '/students', '/tokens', '/users', '/corrections', '/refusals', '/erasures'],
    ...['/connections/orders', '/connections/roster', `/jobs/${rosterJob.id}/status`],
    ...[`/rooms/${campus.room.id}/occupants`, `/checkin/history/${first.id}`],
    '/audit?action=student.created',
    ...['/projects/case/documents', documentPath('case', 'ação.txt')],
    '/single-sign-on/rules',
    ...['/classes', '/meetings', '/closures'],
  ]) {
    reads[path] = await api.read(path);
  }
  const records = await api.lines('/connections/roster/records');
  const { traceId } = await api.status(job);
  await process.kill();
  return { writtenAt: Date.now(), ...campus, link, job, traceId, records, fiscalRecords, reads };
}
