import { DEFAULT_ACCOUNT, type Stored } from '@catraca/connector-kit';
import { readTaxId } from '@catraca/connector-kit/fiscal';

export interface Company {
  /** Its account's, which may have punctuation. */
  id: string;
  taxId: string;
  name: string | undefined;
  /** The spreadsheet brought it. Otherwise a person did. */
  isListed: boolean;
}

/** An id that is not a CNPJ or a CPF stays as it is, and fails when its company is started. */
export function taxIdOf(account: string): string {
  const reading = readTaxId(account);
  return 'id' in reading ? reading.id : account;
}

export async function companiesOf(stored: Stored): Promise<Company[]> {
  const companies: Company[] = [];
  for await (const { id, name, listed } of stored.accounts()) {
    if (id === DEFAULT_ACCOUNT) continue;
    const given = (typeof name === 'string' && name.trim()) || undefined;
    companies.push({ id, taxId: taxIdOf(id), name: given, isListed: listed === true });
  }
  return companies;
}
