import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFile, mkdir, realpath, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { runProgram } from '@catraca/local-servers';
import { startFeed, startOneRoster } from '@catraca/simulators';
import Ajv from 'ajv';
import { currentContract, ROOT } from '../releases/releases.js';
import { eventually, times } from '../support/eventually.js';
import { deliver } from '../support/messages.js';
import { provider } from '../support/provider.js';
import { addClass } from '../timetable/support.js';

const traceparent = '00-4bf92f3577b34da6a3ce929d0e0e4736-00f067aa0ba902b7-01';

export function outsiders(catraca) {
  const { api } = catraca;
  let room, students;

  async function kcat(topic) {
    const { KAFKA_BROKERS, KAFKA_CA_FILE, KAFKA_USERNAME, KAFKA_PASSWORD } = catraca.env;
    // Kafka 4 refuses the SCRAM login of Debian 12's kcat.
    const options = [
      ...['security.protocol=SASL_SSL', 'sasl.mechanisms=PLAIN', 'fetch.wait.max.ms=20'],
      ...[
        `ssl.ca.location=${KAFKA_CA_FILE}`,
        `sasl.username=${KAFKA_USERNAME}`,
        `sasl.password=${KAFKA_PASSWORD}`,
      ],
    ].flatMap((it) => ['-X', it]);
    const args = ['-C', '-e', '-b', KAFKA_BROKERS, '-t', `north.${topic}`, '-f', '%k\t%h\t%s\n'];
    const lines = (await runProgram('kcat', [...args, ...options])).split('\n').filter(Boolean);
    return lines.map((line) => {
      const [key, headers, value] = line.split('\t');
      const pairs = headers.split(',').map((it) => it.split('='));
      return { key, headers: Object.fromEntries(pairs), value, payload: JSON.parse(value) };
    });
  }

  beforeAll(async () => {
    await api.ok('PUT', '/campus', { timeZone: 'America/Sao_Paulo' });
    [room, students] = await Promise.all([api.room(3), api.students(4)]);
    await times(3, (n) => api.checkIn(room, students[n]));
    await api.checkIn(room, students[3]);
    await api.checkOut(students[0]);
    await api.post(`/students/${students[1].id}/erase`);
    await api.expectRoom(room, 1, 3);
  });

  test('kcat reads every topic, and each message is as the AsyncAPI document says', async () => {
    const rows = [{ id: 'stays' }, { id: 'goes' }];
    const name = await api.connect((await provider(() => rows)).connection());
    await api.runJob(name);
    rows.pop();
    await api.runJob(name);
    await api.delete(`/tokens/${(await api.issue('viewer')).id}`);
    const held = [[Date.now() - 7_200_000, Date.now() - 3_600_000]];
    const { code, meetings } = await addClass(api, room, held);
    await api.ok('POST', '/enrolments/import', `class,matricula\n${code},${students[0].matricula}`);
    const absence = { studentIds: [students[0].id], status: 'absent', reason: 'Did not come' };
    await api.ok('POST', `/meetings/${meetings[0].id}/marks`, absence);
    await api.ok('POST', '/closures', { from: '2020-04-10', to: '2020-04-10', reason: 'Easter' });
    const [roster, feed] = await Promise.all([
      startOneRoster({ students: 1, classes: 1 }),
      startFeed({ classes: 1, rooms: 'Online', weeksAhead: 1 }),
    ]);
    for (const it of [roster, feed])
      await api.runJob(await api.connect({ ...it.connection, schedule: [] })).finally(it.close);
    const { channels, components } = currentContract('asyncapi');
    const ajv = new Ajv({ validateFormats: false });

    for (const { address, messages } of Object.values(channels)) {
      const expected = Object.keys(messages);
      const read = await eventually(async () => {
        const found = await kcat(address);
        expect(new Set(found.map(({ payload }) => payload.type))).toEqual(new Set(expected));
        return found;
      });
      for (const message of read) {
        expect(message.key).toBe(message.payload.subject);
        for (const part of ['headers', 'payload']) {
          ajv.validate(components.messages[message.payload.type][part], message[part]);
          expect(ajv.errors).toBeNull();
        }
      }
    }
  });

  test('the example consumer, beside nothing but kafkajs, counts each visit once', async () => {
    const cwd = join(catraca.folder, 'outsider');
    await mkdir(join(cwd, 'node_modules'), { recursive: true });
    await symlink(
      await realpath(join(ROOT, 'node_modules/kafkajs')),
      join(cwd, 'node_modules/kafkajs'),
    );
    await copyFile(join(ROOT, 'examples/occupancy-consumer.js'), join(cwd, 'consumer.mjs'));
    const sent = await kcat('attendance.events');
    const changes = sent.filter(({ payload }) => payload.type.startsWith('Attendance')).length;
    const again = sent.map(({ key, value }) => ({ key, value }));
    await deliver(catraca, 'north.attendance.events', again.reverse());

    const consumer = spawn(process.execPath, ['consumer.mjs'], { cwd, env: catraca.env });
    const lines = [];
    createInterface({ input: consumer.stdout }).on('line', (line) => lines.push(JSON.parse(line)));
    const ended = once(consumer, 'close');
    try {
      await eventually(() => expect(lines).toHaveLength(changes));
      await api.post('/checkin', { roomId: room.id, studentId: students[3].id }, { traceparent });
      await eventually(() =>
        expect(lines.at(-1)).toEqual({ roomId: room.id, occupancy: 2, traceparent }),
      );
      expect(lines).toHaveLength(changes + 1);
    } finally {
      consumer.kill();
    }
    expect((await ended)[0]).toBe(0);
  });
}
