import { startMariaDb } from '@catraca/local-servers';
import { databaseSuite } from '../../test/database-suite.js';

let server;
beforeAll(async () => (server = await startMariaDb()));
afterAll(() => server.dispose());

describe('on MariaDB', () => databaseSuite(() => ({ databaseUrl: server.address })));
