import { SIMULATORS, type Simulator } from '@catraca/simulators';
import type { Command } from 'commander';
import { stringify } from 'yaml';
import { z } from 'zod';
import { CommandError } from '../command-error.js';
import { parseDocuments } from '../read-documents.js';
import { untilInterrupted } from '../until-interrupted.js';

const kebab = (name: string): string => name.replace(/[A-Z]/g, (it) => `-${it.toLowerCase()}`);

async function simulate(name: string, simulator: Simulator, given: object): Promise<void> {
  const options = simulator.options.safeParse(given);
  if (!options.success) throw new CommandError(z.prettifyError(options.error));
  const simulation = await simulator.start(given);
  console.log(stringify({ name: `${name}-simulator`, ...simulation.connection }));
  console.error(
    `Simulating ${name} at ${simulation.url}. The output is a file for "catraca connection apply".`,
  );
  await untilInterrupted(() => simulation.close());
}

export function addSimulateCommand(program: Command): void {
  const command = program.command('simulate').description('run a local stand-in for a provider');
  for (const [name, simulator] of Object.entries(SIMULATORS)) {
    const provider = command
      .command(name)
      .action((given: object) => simulate(name, simulator, given));
    for (const [option, schema] of Object.entries<z.ZodType>(simulator.options.shape)) {
      const usual = JSON.stringify(schema.safeParse(undefined).data) as string | undefined;
      const help = [schema.description, usual && `(default: ${usual})`].filter(Boolean).join(' ');
      provider.option(
        `--${kebab(option)} <value>`,
        help,
        (text) => parseDocuments(`[${text}]`, option)[0],
      );
    }
  }
}
