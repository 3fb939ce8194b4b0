import { startMariaDb } from '@catraca/local-servers';
import { attendanceHistories } from './attendance/histories.suite.js';
import { forgetting } from './doors/forgetting.suite.js';
import { lockOrder } from './doors/lock-order.suite.js';

let server;
beforeAll(async () => (server = await startMariaDb()));
afterAll(() => server.dispose());

describe('on MariaDB', () => forgetting(() => ({ databaseUrl: server.address })));
describe('the order of locks', () => lockOrder(() => ({ databaseUrl: server.address })));
describe('attendance on MariaDB', () =>
  attendanceHistories(() => ({ databaseUrl: server.address }), [5]));
