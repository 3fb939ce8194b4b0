import { fork } from 'node:child_process';
import { once } from 'node:events';
import { STUDENTS, type Campus } from './campus.js';
import { drive, type Result } from './drive.js';

const LONGEST_ROUND_MS = 8000;

const CREATE_TABLE =
  'CREATE OR REPLACE TABLE plain_visits (id BIGINT AUTO_INCREMENT PRIMARY KEY, ' +
  'roomId VARCHAR(64) NOT NULL, matricula VARCHAR(64) NOT NULL, checkedInAt BIGINT NOT NULL, ' +
  'checkedOutAt BIGINT, INDEX (roomId, checkedOutAt))';

export interface PlainServer {
  /** Sends the route the same requests as check-in gets, starting from empty rooms. */
  round(path: '/plain' | '/nothing', rooms: number): Promise<Result>;
  stop(): void;
}

export async function startPlainServer(campus: Campus): Promise<PlainServer> {
  const child = fork(new URL('./plain-server.js', import.meta.url), { env: campus.cluster.env });
  const [url] = (await once(child, 'message')) as [string];
  return {
    async round(path, rooms) {
      await campus.sql.query(CREATE_TABLE);
      return drive({
        url,
        count: STUDENTS,
        request: (student) => ({ ...campus.scan('in', student, student % rooms), path }),
        status: 201,
        longestMs: LONGEST_ROUND_MS,
      });
    },
    stop: () => child.disconnect(),
  };
}
