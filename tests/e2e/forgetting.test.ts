import { rm } from 'node:fs/promises';
import { scratchFolder } from '@catraca/local-servers';
import { attendanceHistories } from './attendance/histories.suite.js';
import { forgetting } from './doors/forgetting.suite.js';

let dataDir;
beforeAll(async () => (dataDir = await scratchFolder('forgetting')));
afterAll(() => rm(dataDir, { recursive: true }));

describe('on SQLite', () => forgetting(() => ({ dataDir })));
describe('attendance on SQLite', () => attendanceHistories(() => ({ dataDir }), [1, 2, 3]));
