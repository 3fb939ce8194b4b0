import { runProgram } from '@catraca/local-servers';

function run(program, databaseUrl, args) {
  const { hostname, port, username, password, pathname } = new URL(databaseUrl);
  const server = ['--no-defaults', `--host=${hostname}`, `--port=${port}`, `--user=${username}`];
  return runProgram(program, [...server, pathname.slice(1), ...args], {
    env: { MYSQL_PWD: password },
  });
}

/** `args` are further options, then the tables. All of them by default. */
export const dump = (databaseUrl, file, args = []) =>
  run('mariadb-dump', databaseUrl, [
    '--single-transaction',
    '--skip-comments',
    `--result-file=${file}`,
    ...args,
  ]);

export const runSql = (databaseUrl, sql, args = []) =>
  run('mariadb', databaseUrl, ['--skip-column-names', `--execute=${sql}`, ...args]);
