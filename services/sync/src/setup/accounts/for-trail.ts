import { isCpf } from '@catraca/connector-kit/fiscal';
import type { AccountView, Comparison } from './account.schemas.js';

// The trail's entries travel as events, which hold no CPF and no name beside one.

function masked(id: string): string {
  const digits = id.replace(/\D/g, '');
  return isCpf(digits) ? `***${digits.slice(3, 9)}**` : id;
}

export const accountForTrail = ({ id, name }: AccountView): object =>
  masked(id) === id ? { account: id, name } : { account: masked(id) };

export function idsForTrail({ count, first }: Comparison['added']): string[] | undefined {
  const ids = first.map(({ id }) => masked(id));
  if (count > ids.length) ids.push(`+${count - ids.length}`);
  return count > 0 ? ids : undefined;
}
