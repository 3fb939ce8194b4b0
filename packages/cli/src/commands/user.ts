import { userRoleValues, type NewUser, type User, type UserEdit } from '@catraca/api-client';
import { Option, type Command } from 'commander';
import { server, type Client } from '../client.js';
import { CommandError } from '../command-error.js';
import { listOf } from '../list-option.js';
import { printTable } from '../output.js';

type Scope = Partial<Record<'buildings' | 'connections', string>>;

async function find(client: Client, username: string): Promise<User | undefined> {
  return (await client.get('/users', { query: { username } })).items.find(
    (it) => it.username === username.trim().normalize().toLowerCase(),
  );
}

async function named(username: string): Promise<User> {
  const user = await find(server(), username);
  if (user) return user;
  throw new CommandError(`Nobody has the username ${username}. See "catraca user list".`);
}

const change = ({ id, version }: User, body: UserEdit): Promise<User> =>
  server().patch('/users/{id}', { path: { id }, version, body });

/** A password never goes on a command line, where the shell's history would keep it. */
async function printPasswordLink({ id, username }: User): Promise<void> {
  const client = server();
  const { code, expiresAt } = await client.post('/users/{id}/password-link', { path: { id } });
  const until = new Date(expiresAt).toLocaleString();
  console.error(`With this link ${username} chooses a password. It works once, until ${until}.`);
  console.log(`${client.url}/#/new-password/${code}`);
}

async function recover(username: string): Promise<void> {
  const user = await find(server(), username);
  const body = { username, name: username, role: 'admin' } as const;
  const admin = await (user
    ? change(user, { role: 'admin', disabled: false })
    : server().post('/users', { body }));
  await printPasswordLink(admin);
}

async function list(): Promise<void> {
  const users = await server().all('/users');
  printTable(
    users.map(({ username, name, role, buildings, connections, disabled, lastSignInAt }) => ({
      username,
      name,
      role,
      only: (buildings ?? connections)?.join(),
      state: disabled ? 'disabled' : 'enabled',
      'signed in': lastSignInAt,
    })),
  );
}

async function listSessions(username: string | undefined): Promise<void> {
  const userId = username && (await named(username)).id;
  const sessions = await server().all('/sessions', { query: { userId } });
  printTable(
    sessions.map(({ id, name, role, way, browser, lastSeenAt }) => {
      return { id, name, role, way, browser, active: lastSeenAt };
    }),
  );
}

async function signOut(username: string): Promise<void> {
  const client = server();
  const sessions = await client.all('/sessions', { query: { userId: (await named(username)).id } });
  await Promise.all(sessions.map(({ id }) => client.delete('/sessions/{id}', { path: { id } })));
  console.log(`Sessions ended: ${sessions.length}.`);
}

function withAccessOptions(command: Command, role: Option): Command {
  return command
    .addOption(role.choices(userRoleValues))
    .option('--buildings <list>', 'the only buildings that staff work in, or "all"')
    .option('--connections <list>', 'an operator\'s only connections, or "all"');
}

function scopeOf({ buildings, connections }: Scope): Pick<NewUser, keyof Scope> {
  const namesIn = (text?: string): string[] | null | undefined =>
    text === undefined ? undefined : text === 'all' ? null : listOf(text);
  return { buildings: namesIn(buildings), connections: namesIn(connections) };
}

export function addUserCommands(program: Command): void {
  const user = program.command('user').description('manage the people who sign in');
  const role = (): Option => new Option('--role <role>');
  withAccessOptions(user.command('add <username> <name>'), role().makeOptionMandatory())
    .description('add a person, and print their invitation link')
    .action(async (username: string, name: string, options: Scope & Pick<NewUser, 'role'>) => {
      const body = { username, name, role: options.role, ...scopeOf(options) };
      await printPasswordLink(await server().post('/users', { body }));
    });
  user.command('list').description('list the people').action(list);
  withAccessOptions(user.command('edit <username>'), role())
    .option('--name <name>')
    .description('change a name, or what a person may do, which signs them out')
    .action(async (username: string, options: Scope & Pick<UserEdit, 'role' | 'name'>) => {
      await change(await named(username), {
        name: options.name,
        role: options.role,
        ...scopeOf(options),
      });
      console.log('Saved.');
    });
  for (const [name, disabled, description] of [
    ['disable', true, 'sign a person out, and keep them out'],
    ['enable', false, 'let a disabled person sign in again'],
  ] as const) {
    user
      .command(`${name} <username>`)
      .description(description)
      .action(async (username: string) => {
        await change(await named(username), { disabled });
        console.log(disabled ? 'Disabled.' : 'Enabled.');
      });
  }
  user
    .command('delete <username>')
    .description("delete a person's account")
    .action(async (username: string) => {
      await server().delete('/users/{id}', { path: { id: (await named(username)).id } });
      console.log('Deleted.');
    });
  user
    .command('link <username>')
    .description('print a link with which a person chooses a new password')
    .action(async (username: string) => printPasswordLink(await named(username)));
  user
    .command('recover <username>')
    .description('make this user an enabled administrator, new if need be, and print such a link')
    .action(recover);
  user.command('sessions [username]').description('list the open sessions').action(listSessions);
  user.command('sign-out <username>').description("end all of a person's sessions").action(signOut);
}
