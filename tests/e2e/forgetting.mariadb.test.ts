import { startMariaDb } from '@catraca/local-servers';
import { forgetting } from './doors/forgetting.suite.js';

let server;
beforeAll(async () => (server = await startMariaDb()));
afterAll(() => server.dispose());

describe('on MariaDB', () => forgetting(() => ({ databaseUrl: server.address })));
