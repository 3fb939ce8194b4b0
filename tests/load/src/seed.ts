import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { until, type Api } from '@catraca/local-servers';

/** At most 500 requests a second, which is half of a token's default limit. */
const AT_ONCE = 10;
const TURN_MS = 20;

export interface Size {
  rooms: number;
  capacity: number;
  students: number;
}

export interface Seeded {
  /** Starts the name of all that was made. */
  prefix: string;
  students: string[][];
  staffToken: string;
  operatorToken: string;
  /** Waits until analytics has counted at least `expected`, and returns its count. */
  visits(expected: number): Promise<number>;
  remove(): Promise<void>;
}

interface Made {
  id: string;
  token: string;
}

async function inTurns<Item, Result>(
  items: Item[],
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results = [];
  for (let at = 0; at < items.length; at += AT_ONCE) {
    const turn = sleep(TURN_MS);
    results.push(...(await Promise.all(items.slice(at, at + AT_ONCE).map(work))));
    await turn;
  }
  return results;
}

/** Makes rooms, kiosks and students of its own through the API, so that it touches nobody else's. */
export async function seed(api: Api, size: Size): Promise<Seeded> {
  const prefix = `load-${randomBytes(4).toString('hex')}`;
  const names = (count: number): string[] =>
    Array.from({ length: count }, (_, n) => `${prefix}-${n}`);
  const create = (path: string, body: object): Promise<Made> => api.call('POST', path, body);

  const doors = await inTurns(names(size.rooms), async (code) => {
    const { id } = await create('/rooms', { code, building: prefix, capacity: size.capacity });
    return {
      id,
      token: (await create('/tokens', { role: 'kiosk', name: code, roomId: id })).token,
    };
  });
  const matriculas = names(size.students);
  const students = await inTurns(matriculas, (it) =>
    create('/students', { matricula: it, name: it }),
  );
  const staff = await create('/tokens', { role: 'staff', name: prefix });
  const operator = await create('/tokens', { role: 'operator', name: prefix });

  const countVisits = async (): Promise<number> => {
    const rooms = await inTurns(doors, ({ id }) =>
      api.call<{ visits: number }>('GET', `/analytics/rooms/${id}`),
    );
    return rooms.reduce((sum, { visits }) => sum + visits, 0);
  };
  const visits = async (expected: number): Promise<number> => {
    const hasCaughtUp = (): Promise<boolean> =>
      countVisits().then(
        (count) => count >= expected,
        () => false,
      );
    await until(`analytics to count ${expected} visits`, hasCaughtUp, {
      longestMs: 60_000,
      everyMs: 500,
    });
    return countVisits();
  };
  const door = (n: number): string[] => Object.values(doors[n % doors.length] ?? {});

  await visits(0);
  return {
    prefix,
    students: matriculas.map((matricula, n) => [matricula, ...door(n), ...door(n + 1)]),
    staffToken: staff.token,
    operatorToken: operator.token,
    visits,
    async remove() {
      for (const { id } of doors) {
        const { items } = await api.call<{ items: { studentId: string }[] }>(
          'GET',
          `/rooms/${id}/occupants?limit=1000`,
        );
        await inTurns(items, ({ studentId }) =>
          api.call('POST', '/checkin/checkout', { studentId }),
        );
      }
      await inTurns(students, ({ id }) => api.call('DELETE', `/students/${id}`));
      await inTurns(doors, ({ id }) => api.call('DELETE', `/rooms/${id}`));
      for (const { id } of [staff, operator]) await api.call('DELETE', `/tokens/${id}`);
    },
  };
}
