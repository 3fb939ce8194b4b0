import { dirname } from 'node:path';
import type { ConnectionView } from '@catraca/sync';
import type { Command } from 'commander';
import { z } from 'zod';
import { Client, path, RequestError } from '../client.js';
import { CommandError } from '../command-error.js';
import { exportData, withExportOptions } from '../export-data.js';
import { printJson, printTable } from '../output.js';
import { readDocuments } from '../read-documents.js';
import { readList, type ListSource } from '../read-list.js';
import { sendWithTypes } from '../typed-values.js';

/** A file says everything about a connection, so what it leaves out goes back to its default. */
const DEFAULTS = {
  accounts: null,
  limits: null,
  margin: 0,
  retry: null,
  timeoutMs: null,
  schedule: null,
  webhook: null,
};

type Declared = Record<string, unknown> & { name: string };

function fromEnvironment(_: string, value: unknown): unknown {
  if (typeof value !== 'string') return value;
  return value.replace(/\$\{(\w+)\}/g, (_, name: string) => {
    const given = process.env[name];
    if (!given) throw new CommandError(`The environment variable ${name} is not set.`);
    return given;
  });
}

async function readConnections(file: string): Promise<Declared[]> {
  const documents = JSON.parse(
    JSON.stringify(await readDocuments(file)),
    fromEnvironment,
  ) as (Declared | null)[];
  if (documents.length === 0 || documents.some((it) => typeof it?.name !== 'string')) {
    throw new CommandError(`${file} must hold one or more connections, each with a name.`);
  }
  return documents as Declared[];
}

const listedAccountsSchema = z.strictObject({ from: z.string().min(1) });

/** Replaces `accounts: {from: FILE|URL}` with the companies in that list. */
async function withListedAccounts(
  client: Client,
  declared: Declared,
  options: Omit<ListSource, 'from'>,
): Promise<Declared> {
  const { data } = listedAccountsSchema.safeParse(declared.accounts);
  if (!data) return declared;
  return { ...declared, accounts: await readList(client, 'companies', { ...options, ...data }) };
}

async function apply(client: Client, declared: Declared): Promise<void> {
  const { name, connector, ...fields } = declared;
  const route = path`/connections/${name}`;
  const existing = await client.json<ConnectionView>('GET', route).catch((error: unknown) => {
    if (!(error instanceof RequestError && error.status === 404)) throw error;
  });
  if (existing && existing.connector !== connector) {
    throw new CommandError(
      `${name} uses the connector ${existing.connector}, which cannot change.`,
    );
  }
  const saved = await (existing
    ? client.json<ConnectionView>(
        'PATCH',
        route,
        { ...DEFAULTS, ...fields },
        { 'if-match': `"${existing.version}"` },
      )
    : client.json<ConnectionView>('POST', '/connections', declared));
  console.log(`${name}: ${existing ? 'updated' : 'created'}`);
  for (const warning of saved.warnings) console.error(`Warning: ${warning}`);
}

export function addConnectionCommands(program: Command): void {
  const connection = program.command('connection').description('manage connections to providers');
  connection
    .command('apply <file>')
    .description(
      'create or update the connections in a YAML or JSON file; ${NAME} reads the environment',
    )
    .option('--skip-bad-rows', 'go on without the unusable rows of "accounts: {from: FILE|URL}"')
    .action(async (file: string, { skipBadRows }: { skipBadRows?: boolean }) => {
      const connections = await readConnections(file);
      const client = Client.fromEnvironment();
      const options = { folder: dirname(file), skipBadRows };
      for (const declared of connections) {
        const whole = await withListedAccounts(client, declared, options);
        await sendWithTypes(whole, (body) => apply(client, body));
      }
    });
  connection
    .command('list')
    .description('list connections')
    .action(async () => {
      const all = await Client.fromEnvironment().all<ConnectionView>('/connections');
      printTable(
        all.map(({ name, connector, accountCount, schedule, pausedBecause }) => ({
          name,
          connector,
          accounts: accountCount,
          'next run': schedule.map(({ nextRunAt }) => nextRunAt).sort()[0],
          paused: pausedBecause,
        })),
      );
    });
  connection
    .command('show <name>')
    .description('print a connection, without its secrets')
    .action(async (name: string) =>
      printJson(await Client.fromEnvironment().json('GET', path`/connections/${name}`)),
    );
  connection
    .command('quota <name>')
    .description("print a connection's use of its limits")
    .action(async (name: string) =>
      printJson(await Client.fromEnvironment().json('GET', path`/connections/${name}/quota`)),
    );
  connection
    .command('lift-block <name>')
    .description("end a provider's block on the connection's credential")
    .option('--accept-risk', 'some providers lengthen a block that is ignored')
    .action(async (name: string, { acceptRisk }: { acceptRisk?: boolean }) => {
      if (!acceptRisk) {
        throw new CommandError(
          'Some providers lengthen a block that is ignored. To lift it all the same, add --accept-risk.',
        );
      }
      const route = path`/connections/${name}/quota/lift-block`;
      await Client.fromEnvironment().json('POST', route, { acceptRisk });
      console.log('Lifted.');
    });
  withExportOptions(connection.command('export <name>'))
    .description("write all of a connection's records")
    .action((name: string, options: object) =>
      exportData(path`/connections/${name}`, '/records', options),
    );
  connection
    .command('delete <name>')
    .description('delete a connection with its jobs and records')
    .action(async (name: string) => {
      await Client.fromEnvironment().send('DELETE', path`/connections/${name}`);
      console.log('Deleted.');
    });
}
