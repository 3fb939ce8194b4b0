import { placeholders, type Session } from '@catraca/platform';

/**
 * The names of tokens and sessions, by their ids. The table is named here rather than imported,
 * because the folder that owns it writes to the trail.
 */
export async function namesOfCredentials(
  session: Session,
  credentialIds: string[],
): Promise<Map<string, string>> {
  const ids = [...new Set(credentialIds)];
  if (ids.length === 0) return new Map();
  const rows = await session.query<{ id: string; name: string }>(
    `SELECT id, name FROM checkin_tokens WHERE id IN ${placeholders(ids.length)}`,
    ids,
  );
  return new Map([['root', 'CATRACA_ADMIN_TOKEN'], ...rows.map((it) => [it.id, it.name] as const)]);
}
