import type { NewToken } from '@catraca/api-client';
import { DAY_MS, HOUR_MS, MINUTE_MS, ROLES } from '@catraca/platform/basics';
import { Argument, InvalidArgumentError, type Command } from 'commander';
import { adminToken, server, signInLink } from '../client.js';
import { listOf } from '../list-option.js';
import { printTable } from '../output.js';

type Role = NewToken['role'];
type Limits = Pick<NewToken, 'methods' | 'buildings' | 'connections' | 'httpMethods'>;
type Scope = Limits & Partial<{ room: string; student: string; share: number }>;

const UNITS_MS: Record<string, number> = { m: MINUTE_MS, h: HOUR_MS, d: DAY_MS };

const capitals = (text: string): string[] => listOf(text.toUpperCase());

function expiryOf(text: string): string {
  const [, count, unit = ''] = /^(\d{1,5})([mhd])$/.exec(text) ?? [];
  const time = count ? Date.now() + Number(count) * (UNITS_MS[unit] ?? 0) : Date.parse(text);
  if ((count || /^\d{4}-\d\d-\d\d/.test(text)) && time) return new Date(time).toISOString();
  throw new InvalidArgumentError('Give a length such as 12h or 90d, or a date such as 2030-01-31.');
}

function withScopeOptions(command: Command, thing: string): Command {
  return command
    .option('--room <id>', "a kiosk's room")
    .option(
      '--methods <list>',
      'all that a kiosk may take, of CARD,QR_CODE,MATRICULA,CPF',
      capitals,
    )
    .option('--student <id>', `a student ${thing}'s student`)
    .option('--buildings <list>', 'the only buildings that staff work in', listOf)
    .option('--connections <list>', "an operator's or a gateway's only connections", listOf)
    .option('--http-methods <list>', 'what a gateway may send, such as GET,POST', capitals)
    .option(
      '--share <percent>',
      "the most of a connection's quota that a gateway spends",
      parseFloat,
    );
}

function fieldsOf({ room, student, share, ...limits }: Scope): Omit<NewToken, 'role' | 'name'> {
  return { ...limits, roomId: room, studentId: student, sharePercent: share };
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
    .option('--expires <when>', 'such as 12h, 90d or 2030-01-31; by default, never', expiryOf)
    .action(async (role: Role, name: string, options: Scope & { expires?: string }) => {
      const { expires, ...scope } = options;
      const body = { role, name, ...fieldsOf(scope), expiresAt: expires };
      const issued = await server().post('/tokens', { body });
      console.error(`Token ${issued.id}. It is shown only this once.`);
      console.log(issued.token);
    });
  withScopeOptions(token.command('link'), 'link')
    .description('print a link that signs in to the console, once')
    .addArgument(new Argument('[role]').choices(ROLES).default('admin'))
    .argument('[name]', 'what or whom it is for')
    .action(async (role: Role, name: string | undefined, scope: Scope) => {
      const request = { role, name, ...fieldsOf(scope) };
      const { url, expiresAt } = await signInLink(server(), request);
      console.error(`This link works once, until ${new Date(expiresAt).toLocaleString()}.`);
      console.log(url);
    });
  token
    .command('list')
    .description('list the tokens that were issued')
    .action(async () => {
      const tokens = await server().all('/tokens', { query: { sessions: false } });
      const rows = tokens.map(({ id, role, name, ...times }) => {
        return {
          id,
          role,
          name,
          created: times.createdAt,
          revoked: times.revokedAt,
          expires: times.expiresAt,
        };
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
