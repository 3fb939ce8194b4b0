import { SERVICE_NAMES } from '@catraca/platform';
import { Argument, type Command } from 'commander';
import { Client, path } from '../client.js';
import { printTable } from '../output.js';

type DeadLetter = Record<'id' | 'topic' | 'failedAt' | 'cause', string>;
type Replay = Record<'replayed' | 'failed' | 'unparked', number>;

export function addEventCommands(program: Command): void {
  const events = program.command('events').description('see to events that could not be delivered');
  const command = (name: string, description: string): Command =>
    events
      .command(name)
      .description(description)
      .addArgument(new Argument('<service>').choices(SERVICE_NAMES));

  command('dead-letters', 'list the messages that a service could not apply').action(
    async (service: string) => {
      const letters = await Client.fromEnvironment().all<DeadLetter>(
        `/events/${service}/dead-letters`,
      );
      printTable(
        letters.map(({ id, topic, failedAt, cause }) => ({ id, topic, failed: failedAt, cause })),
      );
    },
  );
  command('replay', "try a service's dead letters and parked events again").action(
    async (service: string) => {
      const { replayed, failed, unparked } = await Client.fromEnvironment().json<Replay>(
        'POST',
        `/events/${service}/replay`,
      );
      console.log(`${replayed} applied, ${failed} still failing, ${unparked} unparked.`);
      if (failed > 0) process.exitCode = 2;
    },
  );
  command('discard', 'delete a dead letter')
    .argument('<id>')
    .action(async (service: string, id: string) => {
      await Client.fromEnvironment().send('DELETE', path`/events/${service}/dead-letters/${id}`);
      console.log('Discarded.');
    });
}
