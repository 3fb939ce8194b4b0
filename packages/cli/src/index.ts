import { StartupError } from '@catraca/platform';
import { Command } from 'commander';
import { CommandError } from './command-error.js';
import { addConnectionCommands } from './commands/connection.js';
import { addDemoCommand } from './commands/demo.js';
import { addEventCommands } from './commands/events.js';
import { addFiscalCommands } from './commands/fiscal.js';
import { addImportCommands } from './commands/import.js';
import { addJobCommands } from './commands/job.js';
import { addSimulateCommand } from './commands/simulate.js';
import { addStartCommands } from './commands/start.js';
import { addTokenCommands } from './commands/token.js';

const COMMANDS = [
  addStartCommands,
  addDemoCommand,
  addTokenCommands,
  addConnectionCommands,
  addJobCommands,
  addEventCommands,
  addFiscalCommands,
  addImportCommands,
  addSimulateCommand,
];

export async function main(argv: string[]): Promise<void> {
  const program = new Command('catraca')
    .description('Admits people to rooms and calls to rate-limited APIs, and counts both.')
    .showHelpAfterError();
  for (const add of COMMANDS) add(program);
  try {
    await program.parseAsync(argv);
  } catch (error) {
    if (!(error instanceof CommandError || error instanceof StartupError)) throw error;
    console.error(error.message);
    process.exit(1);
  }
}
