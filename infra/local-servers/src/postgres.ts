import { randomBytes } from 'node:crypto';
import { chmod, copyFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isRoot, runProgram } from './programs.js';
import { freePort, LocalServer, scratchFolder } from './server-process.js';

/** PostgreSQL refuses to run as root. setpriv becomes the program, so signals still reach it. */
function unprivileged(program: string, args: string[]): [string, string[]] {
  const asNobody = ['--reuid=nobody', '--regid=nogroup', '--clear-groups'];
  return isRoot ? ['setpriv', [...asNobody, program, ...args]] : [program, args];
}

/** Its sessions are processes of their own, which outlive a SIGKILL. SIGQUIT is its way to crash. */
class PostgresServer extends LocalServer {
  override kill(signal: NodeJS.Signals = 'SIGQUIT'): Promise<number | null> {
    return super.kill(signal);
  }
}

/** The user in the returned address is the superuser. With the files of a certificate it offers TLS. */
export async function startPostgres(tls?: { cert: string; key: string }): Promise<LocalServer> {
  const [port, folder] = await Promise.all([freePort(), scratchFolder('postgres')]);
  const password = randomBytes(12).toString('hex');
  const [data, passwordFile] = [join(folder, 'data'), join(folder, 'password')];
  await writeFile(passwordFile, password);
  const settings = [`port=${port}`, 'listen_addresses=127.0.0.1', 'unix_socket_directories='];
  for (const [name, file] of Object.entries(tls ?? {})) {
    await copyFile(file, join(folder, name));
    await chmod(join(folder, name), 0o600);
    settings.push('ssl=on', `ssl_${name}_file=${join(folder, name)}`);
  }
  if (isRoot) await runProgram('chown', ['--recursive', 'nobody', folder]);

  const setup = ['--username=catraca', `--pwfile=${passwordFile}`, '--auth=scram-sha-256'];
  const language = ['--encoding=UTF8', '--locale=C'];
  await runProgram(...unprivileged('initdb', [data, '--no-sync', ...setup, ...language]), {
    cwd: folder,
  });
  const [program, args] = unprivileged('postgres', [
    '-D',
    data,
    ...settings.map((it) => `--${it}`),
  ]);
  const server = new PostgresServer({
    address: `postgres://catraca:${password}@127.0.0.1:${port}/postgres`,
    folder,
    program,
    args,
    readyLine: /ready to accept connections/,
  });
  await server.start().catch(async (error: unknown) => {
    await server.dispose();
    throw error;
  });
  return server;
}
