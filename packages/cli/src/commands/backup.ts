import { resolve } from 'node:path';
import { readEnvironment, readKeptSecret } from '@catraca/platform/basics';
import type { Command } from 'commander';
import { checkBackup } from '../backup/backup-folder.js';
import { explainFileError, requireData } from '../backup/data-folder.js';
import { takeBackup } from '../backup/take-backup.js';
import { CommandError } from '../command-error.js';

function embeddedSettings(): { dataDir: string; givenSecret: string | undefined } {
  const env = readEnvironment(process.env);
  if (env.DATABASE_URL) {
    throw new CommandError(
      'With DATABASE_URL the data is in MySQL: use mysqldump --single-transaction, and keep CATRACA_SECRET.',
    );
  }
  return { dataDir: resolve(env.CATRACA_DATA_DIR), givenSecret: env.CATRACA_SECRET };
}

async function backup(folder: string): Promise<void> {
  const { dataDir, givenSecret } = embeddedSettings();
  requireData(dataDir);
  const secret = givenSecret ?? readKeptSecret(dataDir, 'secret');
  if (!secret) throw new CommandError("Set the server's CATRACA_SECRET: a restore needs it.");
  await takeBackup({ dataDir, secret }, resolve(folder)).catch(explainFileError);
  console.log(`Backed up to ${resolve(folder)}. It holds personal data and secrets: guard it.`);
}

async function restore(folder: string): Promise<void> {
  const { dataDir, givenSecret } = embeddedSettings();
  const takenAt = await checkBackup(folder);
  const { restoreBackup } = await import('../backup/restore-backup.js');
  const notes = await restoreBackup(folder, dataDir, givenSecret).catch(explainFileError);
  console.log(`Restored ${dataDir} to ${takenAt}.\n`);
  for (const note of notes) console.log(`- ${note}`);
  console.log(
    '- The admin token is not restored. After "catraca start", run "catraca token admin".',
  );
}

export function addBackupCommands(program: Command): void {
  program
    .command('backup <folder>')
    .description('copy the embedded data to a new folder, while the server runs or not')
    .action(backup);
  program
    .command('restore <folder>')
    .description('put a backup in place of the embedded data, with the server stopped')
    .action(restore);
}
