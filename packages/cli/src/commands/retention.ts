import type { Retention } from '@catraca/api-client';
import type { Command } from 'commander';
import { server } from '../client.js';

function print({ days, pending }: Retention): void {
  console.log(days ? `Personal data is kept for ${days} days.` : 'No period is in force yet.');
  if (!pending) return;
  const { visits, refusals, students } = pending.removes;
  console.log(`
CATRACA_RETENTION_DAYS=${pending.days} waits for a confirmation. It would remove now, for good:
  visits that lose their student:         ${visits}
  refused scans that lose their student:  ${refusals}
  inactive students who are deleted:      ${students}
  entries of the audit trail, deleted:    ${pending.auditEntries}
From then on it removes whatever turns ${pending.days} days old.

If that is what you want:  catraca retention confirm ${pending.code}
If not, correct the setting and restart.`);
}

export function addRetentionCommands(program: Command): void {
  const retention = program
    .command('retention')
    .description('show the retention period, and what a shorter one would remove')
    .action(async () => print(await server().get('/retention')));
  retention
    .command('confirm <code>')
    .description('put the shorter period in force, with the code that came with its count')
    .action(async (code: string) =>
      print(await server().post('/retention/confirm', { body: { code } })),
    );
}
