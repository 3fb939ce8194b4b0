import type { AccountComparison, ConnectionChanges } from '@catraca/api-client';
import { server } from './client.js';
import { printable } from './output.js';

function line(verb: string, { count, first }: AccountComparison['added']): string[] {
  const named = first.map(({ id, name }) => (name ? `${id} (${name})` : id));
  if (count > named.length) named.push(`and ${count - named.length} more`);
  return count > 0 ? [printable(`  ${verb} ${count}: ${named.join(', ')}`)] : [];
}

/** Lines that say who an edit of a connection brings and takes away. Ask before saving it. */
export async function accountChanges(
  name: string,
  { accounts, keepOtherAccounts }: ConnectionChanges,
): Promise<string[]> {
  const [client, path] = [server(), { name }];
  if (!accounts) {
    // Naming no accounts drops only those that a person gave.
    const { items } = await client.get('/connections/{name}/accounts', { path });
    if (!items.some(({ origin }) => origin === 'given')) return [];
  }
  const body = { accounts: accounts ?? [] };
  const { added, removed } = await client.post('/connections/{name}/accounts/compare', {
    path,
    body,
  });
  const verb = keepOtherAccounts ? 'kept, since a skipped row may be theirs,' : 'removed';
  return [...line('added', added), ...line(verb, removed)];
}
