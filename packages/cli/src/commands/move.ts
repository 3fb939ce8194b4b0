import { join, resolve } from 'node:path';
import { readEnvironment, readKeptSecret } from '@catraca/platform/basics';
import type { Command } from 'commander';
import { explainFileError, requireData } from '../backup/data-folder.js';
import { CommandError } from '../command-error.js';

function secretOf(dataDir: string, given: string | undefined): string {
  const kept = readKeptSecret(dataDir, 'secret');
  if (given && kept && given !== kept) {
    throw new CommandError(
      `CATRACA_SECRET is not the secret in ${join(dataDir, 'secret')}, so tokens, badges and ` +
        "connections' secrets would be void. Set it to that file's content. Only if the embedded " +
        'server ran with this CATRACA_SECRET, rename the file.',
    );
  }
  const secret = given ?? kept;
  if (!secret)
    throw new CommandError("Set the embedded server's CATRACA_SECRET: its data needs it.");
  return secret;
}

async function move(): Promise<void> {
  const env = readEnvironment(process.env);
  const { DATABASE_URL: databaseUrl, DATABASE_CA_FILE: databaseCa } = env;
  if (!databaseUrl) throw new CommandError('Set DATABASE_URL to the empty database to move into.');
  const dataDir = resolve(env.CATRACA_DATA_DIR);
  requireData(dataDir);
  const secret = secretOf(dataDir, env.CATRACA_SECRET);

  const { moveData } = await import('../move/move-data.js');
  const rows = await moveData({ dataDir, databaseUrl, databaseCa, secret }).catch(explainFileError);
  const setting = (name: 'CATRACA_SECRET' | 'CATRACA_ADMIN_TOKEN', file: string): string =>
    `  ${name}: ${env[name] ? 'as it is now' : `the content of ${join(dataDir, file)}`}`;
  console.log(`Moved and verified ${rows} rows. Start Catraca with this DATABASE_URL, a REDIS_URL, and:
${setting('CATRACA_SECRET', 'secret')}
${setting('CATRACA_ADMIN_TOKEN', 'admin-token')}
${dataDir} is as it was. Do not serve it again: what it takes from now on stays there.`);
  // Closing the embedded databases would rewrite their files.
  process.exit(0);
}

export function addMoveCommand(program: Command): void {
  program
    .command('move')
    .description(
      'copy the embedded data into the empty database of DATABASE_URL, with the server stopped',
    )
    .action(move);
}
