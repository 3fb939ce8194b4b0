import type { AccountComparison, ConnectionChanges } from '@catraca/api-client';
import { server } from './client.js';
import { printable } from './output.js';

function line(verb: string, { count, first }: AccountComparison['added']): string[] {
  const named = first.map(({ id, name }) => (name ? `${id} (${name})` : id));
  if (count > named.length) named.push(`and ${count - named.length} more`);
  return count > 0 ? [printable(`  ${verb} ${count}: ${named.join(', ')}`)] : [];
}

/** Call it before an edit is saved, and what it returns after: that says who came and went. */
export async function watchAccounts(
  name: string,
  { accounts, keepOtherAccounts }: ConnectionChanges,
): Promise<() => Promise<void>> {
  const compare = (): Promise<AccountComparison> =>
    server().post('/connections/{name}/accounts/compare', {
      path: { name },
      body: { accounts: accounts ?? [] },
    });
  const { added, removed } = await compare();
  return async () => {
    // A file that names no accounts leaves those that the connector finds.
    if (!accounts && removed.count > 0 && (await compare()).removed.count > 0) return;
    const verb = keepOtherAccounts ? 'kept, since a skipped row may be theirs,' : 'removed';
    for (const text of [...line('added', added), ...line(verb, removed)]) console.log(text);
  };
}
