import { ROLES } from '@catraca/platform/basics';
import { Argument, type Command } from 'commander';
import { adminToken, Client, path } from '../client.js';
import { printTable } from '../output.js';
import { signInLink } from '../sign-in-link.js';

type Token = Record<'id' | 'role' | 'name' | 'createdAt' | 'token', string> & {
  revokedAt: string | null;
};

type Scope = Partial<{ room: string; student: string; methods: string[] }>;

const METHODS_HELP = 'all that a kiosk may take, of CARD,QR_CODE,MATRICULA,CPF';

export function addTokenCommands(program: Command): void {
  const token = program.command('token').description('issue, list and revoke tokens');
  token
    .command('admin')
    .description('print the admin token')
    .action(() => console.log(adminToken()));
  token
    .command('create')
    .description('issue a token and print it')
    .addArgument(new Argument('<role>').choices(ROLES))
    .argument('<name>', 'what or whom it is for')
    .option('--room <id>', "a kiosk's room")
    .option('--methods <list>', METHODS_HELP, (list) => list.toUpperCase().split(/\s*,\s*/))
    .option('--student <id>', "a student token's student")
    .action(async (role: string, name: string, { room, student, methods }: Scope) => {
      const body = { role, name, roomId: room, studentId: student, methods };
      const issued = await Client.fromEnvironment().json<Token>('POST', '/tokens', body);
      console.error(`Token ${issued.id}. It is shown only this once.`);
      console.log(issued.token);
    });
  token
    .command('link')
    .description('print a link that signs in to the console, once')
    .addArgument(new Argument('[role]').choices(ROLES).default('admin'))
    .argument('[name]', 'what or whom it is for')
    .option('--room <id>', "a kiosk's room")
    .option('--methods <list>', METHODS_HELP, (list) => list.toUpperCase().split(/\s*,\s*/))
    .option('--student <id>', "a student link's student")
    .action(async (role: string, name: string | undefined, { room, student, methods }: Scope) => {
      const request = { role, name, roomId: room, studentId: student, methods };
      const { url, expiresAt } = await signInLink(Client.fromEnvironment(), request);
      console.error(`This link works once, until ${new Date(expiresAt).toLocaleString()}.`);
      console.log(url);
    });
  token
    .command('list')
    .description('list the tokens that were issued')
    .action(async () => {
      const tokens = await Client.fromEnvironment().all<Token>('/tokens');
      printTable(
        tokens.map(({ id, role, name, createdAt, revokedAt }) => ({
          id,
          role,
          name,
          created: createdAt,
          revoked: revokedAt,
        })),
      );
    });
  token
    .command('revoke <id>')
    .description('revoke a token in every service')
    .action(async (id: string) => {
      await Client.fromEnvironment().send('DELETE', path`/tokens/${id}`);
      console.log('Revoked.');
    });
}
