import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { scratchFolder } from '@catraca/local-servers';
import { attendanceHistories } from './attendance/histories.suite.js';
import { forgetting } from './doors/forgetting.suite.js';

let dataDir;
beforeAll(async () => (dataDir = await scratchFolder('forgetting')));
afterAll(() => rm(dataDir, { recursive: true }));

// libsql keeps a closed file locked until it is garbage-collected, so each has its own.
const folder = (name) => () => ({ dataDir: join(dataDir, name) });

describe('on SQLite', () => forgetting(folder('doors')));
describe('attendance on SQLite', () => attendanceHistories(folder('attendance'), [1, 2, 3]));
