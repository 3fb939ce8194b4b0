import { pause, SERVICE_NAMES, type ServiceName } from '@catraca/platform/basics';
import { Argument, type Command } from 'commander';
import { POLL_MS, retrying, server } from '../client.js';
import { CommandError } from '../command-error.js';
import { printTable } from '../output.js';

const COUNTED = [
  'rooms',
  'closures',
  'classes',
  'meetings',
  'visits',
  'refusals',
  'hours',
] as const;
type Counts = Record<(typeof COUNTED)[number], number>;

const PATIENCE_MS = 120_000;

type StepRoute = '/analytics/reset' | '/republish' | '/jobs/republish';
type Step = Partial<Counts> & { nextCursor: string | null };

/** Follows a long task's cursor to its end, and adds what each step counted to `counts`. */
async function runSteps(route: StepRoute, counts: Counts, limit?: number): Promise<void> {
  for (let cursor: string | null = ''; cursor !== null;) {
    const query: object = { limit, cursor };
    const step: Step = await retrying(() => server().post(route, { query }), PATIENCE_MS);
    for (const name of COUNTED) counts[name] += step[name] ?? 0;
    cursor = step.nextCursor;
  }
}

async function awaitArrival(sent: Counts): Promise<void> {
  let least = { missing: Infinity, since: Date.now() };
  for (; ; await pause(POLL_MS)) {
    const held = await retrying(() => server().get('/analytics/counts'), PATIENCE_MS);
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

async function rebuild(): Promise<void> {
  // Nothing is dropped unless both sources answer.
  for (const route of ['/rooms', '/jobs'] as const)
    await server().get(route, { query: { limit: 1 } });
  const sent = { rooms: 0, closures: 0, classes: 0, meetings: 0, visits: 0, refusals: 0, hours: 0 };
  console.error('Emptying analytics. If this command is interrupted, run it again.');
  await runSteps('/analytics/reset', sent);
  await server().post('/events/{service}/generation', { path: { service: 'analytics' } });
  console.error('Publishing everything again.');
  await runSteps('/republish', sent, 20_000);
  await runSteps('/jobs/republish', sent, 500);
  await awaitArrival(sent);
  console.error('Working out the reports.');
  await retrying(() => server().get('/analytics/heatmap'), Infinity);
  console.log(
    `Rebuilt from ${sent.rooms} versions of rooms, ${sent.meetings} meetings, ${sent.visits} visits, ${sent.refusals} refusals and ${sent.hours} hours of sync.`,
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
    async (service: ServiceName) => {
      const letters = await server().all('/events/{service}/dead-letters', { path: { service } });
      printTable(
        letters.map(({ id, topic, failedAt, cause }) => ({ id, topic, failed: failedAt, cause })),
      );
    },
  );
  command('replay', "try a service's dead letters and parked events again").action(
    async (service: ServiceName) => {
      const reply = await server().post('/events/{service}/replay', { path: { service } });
      const { replayed, failed, unparked } = reply;
      console.log(`${replayed} applied, ${failed} still failing, ${unparked} unparked.`);
      if (failed > 0) process.exitCode = 2;
    },
  );
  command('discard', 'delete a dead letter')
    .argument('<id>')
    .action(async (service: ServiceName, id: string) => {
      await server().delete('/events/{service}/dead-letters/{id}', { path: { service, id } });
      console.log('Discarded.');
    });
  events
    .command('rebuild')
    .description("restore analytics from the other services' own data")
    .action(rebuild);
}
