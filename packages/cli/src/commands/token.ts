import type { NewToken } from '@catraca/api-client';
import { ROLES } from '@catraca/platform/basics';
import { Argument, type Command } from 'commander';
import { adminToken, server, signInLink } from '../client.js';
import { printTable } from '../output.js';

type Role = NewToken['role'];
type Scope = Partial<{ room: string; student: string; methods: NewToken['methods'] }>;

function withScopeOptions(command: Command, thing: string): Command {
  const methods = 'all that a kiosk may take, of CARD,QR_CODE,MATRICULA,CPF';
  return command
    .option('--room <id>', "a kiosk's room")
    .option('--methods <list>', methods, (list) => list.toUpperCase().split(/\s*,\s*/))
    .option('--student <id>', `a student ${thing}'s student`);
}

export function addTokenCommands(program: Command): void {
  const token = program.command('token').description('issue, list and revoke tokens');
  token
    .command('admin')
    .description('print the admin token')
    .action(() => console.log(adminToken()));
  withScopeOptions(token.command('create'), 'token')
    .description('issue a token and print it')
    .addArgument(new Argument('<role>').choices(ROLES))
    .argument('<name>', 'what or whom it is for')
    .action(async (role: Role, name: string, { room, student, methods }: Scope) => {
      const body = { role, name, roomId: room, studentId: student, methods };
      const issued = await server().post('/tokens', { body });
      console.error(`Token ${issued.id}. It is shown only this once.`);
      console.log(issued.token);
    });
  withScopeOptions(token.command('link'), 'link')
    .description('print a link that signs in to the console, once')
    .addArgument(new Argument('[role]').choices(ROLES).default('admin'))
    .argument('[name]', 'what or whom it is for')
    .action(async (role: Role, name: string | undefined, { room, student, methods }: Scope) => {
      const request = { role, name, roomId: room, studentId: student, methods };
      const { url, expiresAt } = await signInLink(server(), request);
      console.error(`This link works once, until ${new Date(expiresAt).toLocaleString()}.`);
      console.log(url);
    });
  token
    .command('list')
    .description('list the tokens that were issued')
    .action(async () => {
      const rows = (await server().all('/tokens')).map(({ id, role, name, ...times }) => {
        return { id, role, name, created: times.createdAt, revoked: times.revokedAt };
      });
      printTable(rows);
    });
  token
    .command('revoke <id>')
    .description('revoke a token in every service')
    .action(async (id: string) => {
      await server().delete('/tokens/{id}', { path: { id } });
      console.log('Revoked.');
    });
}
