import { execFile } from 'node:child_process';
import { rm } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { scratchFolder, startCatraca, startMariaDb } from '@catraca/local-servers';
import { createConnection, type RowDataPacket } from 'mysql2/promise';
import { printMachine, printTargets } from '../report.js';
import { multiplyVisit, storeOneVisit } from './seed.js';

const BIN = fileURLToPath(new URL('../../../../bin/catraca.js', import.meta.url));
const VISITS = Number(process.env.BENCH_VISITS ?? 1_000_000);
const PRINT_PEAK =
  'data:text/javascript,process.on("exit", () => console.log(process.resourceUsage().maxRSS))';

async function countVisits(databaseUrl: string): Promise<number> {
  const sql = await createConnection(databaseUrl);
  const [[row]] = await sql
    .query<RowDataPacket[]>('SELECT COUNT(*) AS visits FROM checkin_visits')
    .finally(() => sql.end());
  return Number(row?.visits);
}

/** The peak memory of `catraca move`, for visits that each have two scans and a row in analytics. */
export async function run(): Promise<boolean> {
  printMachine();
  const [folder, mariadb] = await Promise.all([scratchFolder('move'), startMariaDb()]);
  try {
    const env = {
      CATRACA_DATA_DIR: folder,
      CATRACA_SECRET: 'dummy-secret-for-the-benchmarks-only',
    };
    const catraca = await startCatraca([], env);
    await storeOneVisit(catraca).finally(() => catraca.stop());
    await multiplyVisit(folder, VISITS);

    const started = performance.now();
    const { stdout } = await promisify(execFile)(
      process.execPath,
      ['--import', PRINT_PEAK, BIN, 'move'],
      {
        env: { ...env, DATABASE_URL: mariadb.address },
      },
    );
    const lines = stdout.trim().split('\n');
    console.log(
      `${lines[0]?.split('.')[0]} in ${((performance.now() - started) / 1000).toFixed(0)} s`,
    );
    return printTargets([
      { name: 'visits in MySQL', measured: await countVisits(mariadb.address), atLeast: VISITS },
      { name: 'peak memory, MB', measured: (Number(lines.at(-1)) * 1024) / 1e6, atMost: 300 },
    ]);
  } finally {
    await Promise.all([mariadb.dispose(), rm(folder, { recursive: true })]);
  }
}
