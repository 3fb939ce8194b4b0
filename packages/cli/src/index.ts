import { ApiError } from '@catraca/api-client';
import { StartupError } from '@catraca/platform/basics';
import { Command } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { CommandError } from './command-error.js';

/** Loaded on demand, so that a command starts without the libraries of the others. */
const COMMANDS = new Map<string, () => Promise<(program: Command) => void>>([
  ['start', async () => (await import('./commands/start.js')).addStartCommands],
  ['backup', async () => (await import('./commands/backup.js')).addBackupCommands],
  ['move', async () => (await import('./commands/move.js')).addMoveCommand],
  ['retention', async () => (await import('./commands/retention.js')).addRetentionCommands],
  ['demo', async () => (await import('./commands/demo.js')).addDemoCommand],
  ['user', async () => (await import('./commands/user.js')).addUserCommands],
  ['token', async () => (await import('./commands/token.js')).addTokenCommands],
  ['import', async () => (await import('./commands/import.js')).addImportCommands],
  ['connection', async () => (await import('./commands/connection.js')).addConnectionCommands],
  ['job', async () => (await import('./commands/job.js')).addJobCommands],
  ['project', async () => (await import('./commands/project.js')).addProjectCommands],
  ['events', async () => (await import('./commands/events.js')).addEventCommands],
  ['fiscal', async () => (await import('./commands/fiscal.js')).addFiscalCommands],
  ['simulate', async () => (await import('./commands/simulate.js')).addSimulateCommand],
]);

export async function main(argv: string[]): Promise<void> {
  const program = new Command('catraca')
    .description('Admits people to rooms and calls to rate-limited APIs, and counts both.')
    .version(manifest.version)
    .showHelpAfterError();
  const named = COMMANDS.get(argv[2] ?? '');
  for (const load of named ? [named] : COMMANDS.values()) (await load())(program);
  try {
    await program.parseAsync(argv);
  } catch (error) {
    if (![CommandError, StartupError, ApiError].some((kind) => error instanceof kind)) throw error;
    console.error((error as Error).message);
    process.exit(1);
  }
}
