import { dirname } from 'node:path';
import type { Destination, DestinationSettings, NewConnection } from '@catraca/api-client';
import type { Command } from 'commander';
import { z } from 'zod';
import { watchAccounts } from '../account-changes.js';
import { hasStatus, server } from '../client.js';
import { CommandError } from '../command-error.js';
import { exportsRecords } from '../export-data.js';
import { printJson, printTable } from '../output.js';
import { readDocuments } from '../read-documents.js';
import { readList } from '../read-list.js';
import { sendWithTypes } from '../typed-values.js';

/** With no `destination` it stays as it is: tables that are left behind would miss later erasures. */
type Declared = NewConnection & { destination?: DestinationSettings | null };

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

function fromEnvironment(_: string, value: unknown): unknown {
  if (typeof value !== 'string') return value;
  return value.replace(/\$\{(\w+)\}/g, (_, name: string) => {
    const given = process.env[name];
    if (!given) throw new CommandError(`The environment variable ${name} is not set.`);
    return given;
  });
}

async function readConnections(file: string): Promise<Declared[]> {
  const text = JSON.stringify(await readDocuments(file));
  const documents = JSON.parse(text, fromEnvironment) as (NewConnection | null)[];
  if (documents.length === 0 || documents.some((it) => typeof it?.name !== 'string')) {
    throw new CommandError(`${file} must hold one or more connections, each with a name.`);
  }
  const declared = documents as Declared[];
  if (declared.some(({ destination = null }) => typeof destination !== 'object')) {
    throw new CommandError(
      'destination: must be like {url: postgres://user@host/database}, or null.',
    );
  }
  return declared;
}

/** `accounts: {from: FILE|URL}` stands for the companies in that list. */
const listedAccountsSchema = z.strictObject({ from: z.string().min(1) });

/** With `keepOtherAccounts`, the declared accounts are only a part of the list, so none is removed. */
async function save(declared: NewConnection, keepOtherAccounts: boolean): Promise<void> {
  const { name, connector, ...fields } = declared;
  const [client, path] = [server(), { name }];
  const existing = await client.get('/connections/{name}', { path }).catch((error: unknown) => {
    if (!hasStatus(error, 404)) throw error;
  });
  if (existing && existing.connector !== connector) {
    throw new CommandError(
      `${name} uses the connector ${existing.connector}, which cannot change.`,
    );
  }
  const body = { ...DEFAULTS, ...fields, keepOtherAccounts };
  const sayChanges = existing && (await watchAccounts(name, body));
  const saved = await (existing
    ? client.patch('/connections/{name}', { path, body, version: existing.version })
    : client.post('/connections', { body: declared }));
  console.log(`${name}: ${existing ? 'updated' : 'created'}`);
  await sayChanges?.();
  for (const warning of saved.warnings) console.error(`Warning: ${warning}`);
}

function destinationOf(name: string): Promise<Destination | void> {
  return server()
    .get('/connections/{name}/destination', { path: { name } })
    .catch((error: unknown) => {
      if (!hasStatus(error, 404)) throw error;
    });
}

function sayFate(name: string, { tablePrefix, url }: Destination, areDropped: boolean): void {
  const fate = areDropped ? 'were dropped' : 'are left as they are, and later erasures miss them';
  console.log(`${name}: the tables ${tablePrefix}_* in ${url} ${fate}`);
}

async function saveDestination(
  name: string,
  body: DestinationSettings | null,
  dropTables = false,
): Promise<void> {
  const route = '/connections/{name}/destination';
  const request = { path: { name }, query: { dropTables } };
  const old = await destinationOf(name);
  if (body) {
    const { url, tablePrefix } = await server().put(route, { ...request, body });
    console.log(`${name}: keeps the tables ${tablePrefix}_* in ${url}`);
    if (old?.url === url && old.tablePrefix === tablePrefix) return;
  } else if (old) {
    await server().delete(route, request);
    console.log(`${name}: destination removed`);
  }
  if (old) sayFate(name, old, dropTables);
}

async function apply(
  file: string,
  { skipBadRows, dropTables }: { skipBadRows?: boolean; dropTables?: boolean },
): Promise<void> {
  const connections = await readConnections(file);
  if (dropTables && connections.every(({ destination }) => destination === undefined)) {
    throw new CommandError(
      `${file} names no destination, so any stays as it is. To remove one, write "destination: null".`,
    );
  }
  for (const { destination, ...declared } of connections) {
    const { data: list } = listedAccountsSchema.safeParse(declared.accounts);
    const source = list && { ...list, folder: dirname(file), skipBadRows };
    const read = source && (await readList('companies', source));
    const accounts = read?.items as NewConnection['accounts'];
    await sendWithTypes({ ...declared, ...(accounts && { accounts }) }, (typed) =>
      save(typed, Boolean(read?.rejected.length)),
    );
    if (destination !== undefined) await saveDestination(declared.name, destination, dropTables);
  }
}

export function addConnectionCommands(program: Command): void {
  const connection = program.command('connection').description('manage connections to providers');
  connection
    .command('apply <file>')
    .description(
      'create or update the connections in a YAML or JSON file; ${NAME} reads the environment',
    )
    .option('--skip-bad-rows', 'go on without the unusable rows of "accounts: {from: FILE|URL}"')
    .option('--drop-tables', 'drop the tables of a destination that the file removes or moves')
    .action(apply);
  connection
    .command('list')
    .description('list connections')
    .action(async () => {
      const all = await server().all('/connections');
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
  for (const [command, route, description] of [
    ['show', '/connections/{name}', 'print a connection, without its secrets'],
    ['quota', '/connections/{name}/quota', "print a connection's use of its limits"],
    ['destination', '/connections/{name}/destination', "print a destination's lag and tables"],
  ] as const) {
    connection
      .command(`${command} <name>`)
      .description(description)
      .action(async (name: string) => printJson(await server().get(route, { path: { name } })));
  }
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
      const request = { path: { name }, body: { acceptRisk } };
      await server().post('/connections/{name}/quota/lift-block', request);
      console.log('Lifted.');
    });
  exportsRecords(connection.command('export <name>'), 'connection').description(
    "write all of a connection's records",
  );
  connection
    .command('changes <name>')
    .description("print a connection's changed, deleted and removed records as JSON lines")
    .option('--cursor-file <file>', 'keeps the place from one run to the next')
    .option('-f, --follow', 'go on waiting for more')
    .action(async (name: string, options: { cursorFile?: string; follow?: boolean }) =>
      (await import('../follow-changes.js')).followChanges(name, options),
    );
  connection
    .command('delete <name>')
    .description('delete a connection with its jobs and records')
    .action(async (name: string) => {
      const destination = await destinationOf(name);
      await server().delete('/connections/{name}', { path: { name } });
      console.log('Deleted.');
      if (destination) sayFate(name, destination, false);
    });
}
