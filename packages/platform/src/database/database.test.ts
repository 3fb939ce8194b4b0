import { rm } from 'node:fs/promises';
import { scratchFolder } from '@catraca/local-servers';
import { databaseSuite } from '../../test/database-suite.js';

let dataDir;
beforeAll(async () => (dataDir = await scratchFolder('sqlite')));
afterAll(() => rm(dataDir, { recursive: true }));

describe('on SQLite', () => databaseSuite(() => ({ dataDir })));
