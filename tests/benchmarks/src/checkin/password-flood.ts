import { randomUUID } from 'node:crypto';
import { startCatraca } from '@catraca/local-servers';
import { printMachine, printTargets } from '../report.js';
import { takeTurns } from '../take-turns.js';
import { drive, type Result } from './drive.js';
import { summarise } from './rounds.js';

const SCANS = 2000;
const SCANS_PER_SECOND = 300;
/** Far more than a server can hash. Each has a new username, so that none is throttled. */
const GUESSES_PER_SECOND = 100;

/** `npm run bench -- password-flood [SCANS]` times the doors with and without a flood of sign-ins. */
export async function run(): Promise<boolean> {
  const count = Number(process.argv[3] ?? SCANS);
  printMachine();
  const catraca = await startCatraca([], {});
  try {
    const urls = [catraca.url];
    const room = { code: 'Hall', capacity: count };
    const { id: roomId } = await catraca.call<{ id: string }>('POST', '/rooms', room);
    const kiosk = { role: 'kiosk', name: 'Door', roomId };
    const { token } = await catraca.call<{ token: string }>('POST', '/tokens', kiosk);
    const rows = Array.from({ length: count }, (_, it) => `S${it},Student`);
    await catraca.call('POST', '/students/import', ['matricula,name', ...rows].join('\n'));

    const guess = (): Promise<Result> =>
      drive({
        urls,
        count: (count * GUESSES_PER_SECOND) / SCANS_PER_SECOND,
        perSecond: GUESSES_PER_SECOND,
        request: () => {
          const body = { username: randomUUID(), password: 'a guess' };
          return { path: '/api/v1/sign-in/password', token: '', body, status: 401 };
        },
      });
    async function checkIn(): Promise<Result> {
      await catraca.call('POST', `/rooms/${roomId}/empty`);
      return drive({
        urls,
        count,
        perSecond: SCANS_PER_SECOND,
        request: (student) => {
          const who = { identificationMethod: 'MATRICULA', identificationValue: `S${student}` };
          return { path: '/api/v1/checkin', token, body: { roomId, ...who }, status: 201 };
        },
      });
    }
    const rounds = await takeTurns({
      quiet: checkIn,
      flooded: async () => (await Promise.all([checkIn(), guess()]))[0],
    });
    const [quiet, flooded] = [summarise(rounds.quiet), summarise(rounds.flooded)];
    console.table({ quiet, flooded });
    const share = flooded.perSecond / quiet.perSecond;
    return printTargets([
      { name: 'check-ins a second, flooded over quiet', measured: share, atLeast: 0.95 },
      { name: 'failed check-ins', measured: flooded.failed, atMost: 0 },
      { name: 'p99 in a flood, in ms', measured: flooded.p99, atMost: 100 },
    ]);
  } finally {
    await catraca.stop();
  }
}
