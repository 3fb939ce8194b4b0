import { randomBytes } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isRoot, runProgram } from './programs.js';
import { freePort, LocalServer, scratchFolder } from './server-process.js';

/** The path of a MySQL server, which then takes MariaDB's place. See .ci/stack. */
const { TEST_MYSQLD } = process.env;

/** The user in the returned address owns the database `catraca`, and may create `catraca_*`. */
export async function startMariaDb(
  settings: string[] = [],
  password = randomBytes(12).toString('hex'),
): Promise<LocalServer> {
  const port = await freePort();
  const folder = await scratchFolder('mariadb');
  const initFile = join(folder, 'init.sql');
  await writeFile(
    initFile,
    [
      'CREATE DATABASE IF NOT EXISTS catraca;',
      `CREATE USER IF NOT EXISTS catraca@'127.0.0.1' IDENTIFIED BY '${password}';`,
      "GRANT ALL ON `catraca%`.* TO catraca@'127.0.0.1';",
    ].join('\n'),
  );

  const common = [
    '--no-defaults',
    `--datadir=${join(folder, 'data')}`,
    `--tmpdir=${folder}`,
    '--skip-name-resolve',
    ...(isRoot ? ['--user=root'] : []),
  ];
  if (TEST_MYSQLD) await runProgram(TEST_MYSQLD, [...common, '--initialize-insecure']);
  else await runProgram('mariadb-install-db', [...common, '--skip-test-db']);
  return LocalServer.launch({
    address: `mysql://catraca:${password}@127.0.0.1:${port}/catraca`,
    folder,
    program: TEST_MYSQLD ?? 'mariadbd',
    args: [
      ...common,
      '--bind-address=127.0.0.1',
      `--port=${port}`,
      `--socket=${join(folder, 'socket')}`,
      `--init-file=${initFile}`,
      ...(TEST_MYSQLD ? ['--mysqlx=OFF', '--skip-log-bin'] : []),
      ...settings,
    ],
    readyLine: /ready for connections/,
  });
}
