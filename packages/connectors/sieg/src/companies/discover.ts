import {
  DEFAULT_ACCOUNT,
  done,
  fail,
  message,
  type Config,
  type Done,
} from '@catraca/connector-kit';
import { adoptionTasks } from '../adoption/read-folders.js';
import type { Input, Secrets, Settings, SiegTask } from '../settings.js';
import { companiesOf } from './company.js';
import { readSpreadsheet, spreadsheetOf } from './spreadsheet.js';

export const NOT_A_CLIENT = message(
  'sieg_not_a_client',
  "is not one of the connection's companies",
);

export function rediscovers(config: Config<Settings, Secrets>, input?: Input): boolean {
  return Boolean(spreadsheetOf(config) ?? input?.importedUntil ?? input?.companies);
}

/** What a job does once, before its companies start: it settles who they are, and begins an adoption. */
export async function discover(task: SiegTask): Promise<Done> {
  const { input, settings } = task;
  const before = await companiesOf(task.stored);
  const source = spreadsheetOf(task);
  const result = source ? await readSpreadsheet(task, source, before) : {};
  const { accounts = [], removedAccounts = [], rejected = [] } = result;
  const removed = new Set(removedAccounts);
  const taxIds = new Set([
    ...before.filter(({ id }) => !removed.has(id)).map(({ taxId }) => taxId),
    ...accounts.map(({ id }) => id),
  ]);
  if (taxIds.size === 0 && !source) {
    const text = 'The connection has no companies. Add some, or give it a spreadsheet of them';
    throw fail(message('sieg_no_companies', text));
  }
  const strangers = (input.companies ?? []).filter((taxId) => !taxIds.has(taxId));
  return done({
    ...result,
    // A connection that was made with no companies may have this account.
    removedAccounts: [...removedAccounts, DEFAULT_ACCOUNT],
    rejected: [...rejected, ...strangers.map((label) => ({ label, cause: NOT_A_CLIENT }))],
    next: input.importedUntil && taxIds.size > 0 ? adoptionTasks(settings) : [],
  });
}
