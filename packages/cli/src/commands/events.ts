import { pause, SERVICE_NAMES } from '@catraca/platform/basics';
import { Argument, type Command } from 'commander';
import { Client, path, query, RequestError } from '../client.js';
import { CommandError } from '../command-error.js';
import { printTable } from '../output.js';

type DeadLetter = Record<'id' | 'topic' | 'failedAt' | 'cause', string>;
type Replay = Record<'replayed' | 'failed' | 'unparked', number>;

const COUNTED = ['rooms', 'visits', 'refusals', 'hours'] as const;
type Counts = Record<(typeof COUNTED)[number], number>;

const POLL_MS = 500;
const PATIENCE_MS = 120_000;

/** Repeats a request for as long as the server says that it is busy, within reason. */
async function patiently<T>(request: () => Promise<T>, patienceMs = PATIENCE_MS): Promise<T> {
  for (const deadline = Date.now() + patienceMs; ; await pause(POLL_MS)) {
    try {
      return await request();
    } catch (error) {
      const isBusy = error instanceof RequestError && error.status === 503;
      if (!isBusy || Date.now() > deadline) throw error;
    }
  }
}

/** Follows a long task's cursor to its end, and adds what each step counted to `counts`. */
async function runSteps(
  client: Client,
  route: string,
  counts: Counts,
  limit?: string,
): Promise<void> {
  let cursor: string | undefined;
  do {
    const step = await patiently(() =>
      client.json<Partial<Counts> & { nextCursor: string | null }>(
        'POST',
        route + query({ limit, cursor }),
      ),
    );
    for (const name of COUNTED) counts[name] += step[name] ?? 0;
    cursor = step.nextCursor ?? undefined;
  } while (cursor);
}

async function awaitArrival(client: Client, sent: Counts): Promise<void> {
  let least = { missing: Infinity, since: Date.now() };
  for (; ; await pause(POLL_MS)) {
    const held = await patiently(() => client.json<Counts>('GET', '/analytics/counts'));
    const missing = COUNTED.reduce((sum, name) => sum + Math.max(0, sent[name] - held[name]), 0);
    if (missing === 0) return;
    if (missing < least.missing) least = { missing, since: Date.now() };
    if (Date.now() - least.since > PATIENCE_MS) {
      throw new CommandError(
        `${missing} events have not reached analytics. See to Kafka and to the dead letters.`,
      );
    }
  }
}

async function rebuild(client: Client): Promise<void> {
  // Nothing is dropped unless both sources answer.
  for (const route of ['/rooms', '/jobs']) await client.json('GET', `${route}?limit=1`);
  const sent = { rooms: 0, visits: 0, refusals: 0, hours: 0 };
  console.error('Emptying analytics. If this command is interrupted, run it again.');
  await runSteps(client, '/analytics/reset', sent);
  await client.send('POST', '/events/analytics/generation');
  console.error('Publishing everything again.');
  await runSteps(client, '/republish', sent, '20000');
  await runSteps(client, '/jobs/republish', sent, '500');
  await awaitArrival(client, sent);
  console.error('Working out the reports.');
  await patiently(() => client.json('GET', '/analytics/heatmap'), Infinity);
  console.log(
    `Rebuilt from ${sent.rooms} versions of rooms, ${sent.visits} visits, ${sent.refusals} refusals and ${sent.hours} hours of sync.`,
  );
}

export function addEventCommands(program: Command): void {
  const events = program
    .command('events')
    .description('see to undelivered events, or rebuild analytics');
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
  events
    .command('rebuild')
    .description("restore analytics from the other services' own data")
    .action(() => rebuild(Client.fromEnvironment()));
}
