import { naturalId } from '@catraca/connector-kit';
import type { FoundTables } from '../databases/user-database.js';

/** Whose tables they are. */
export interface Owner {
  connectionId: string;
  prefix: string;
}

/** The comment on each table that Catraca made. It changes no table without it, nor a renamed copy. */
export function markOf({ connectionId, prefix }: Owner, table: string): string {
  return `Kept by Catraca ${naturalId(connectionId, prefix, table)}`;
}

export function isOwn(owner: Owner, table: string, found: FoundTables): boolean {
  return found.get(table)?.comment.includes(markOf(owner, table)) ?? false;
}
