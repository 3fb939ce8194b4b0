import { describeDeed, type Actor, type Deed, type EventData, type Handler } from '@catraca/events';
import type { Database, Session } from '@catraca/platform';
import { namesOfCredentials } from './actor-names.js';
import { AuditEntry } from './audit-entry.entity.js';

type Described = EventData<'ActionAudited'>;

async function toEntries(
  session: Session,
  deeds: Described[],
  givenName?: string,
): Promise<AuditEntry[]> {
  const credentialIds = givenName ? [] : deeds.map((it) => it.credentialId);
  const names = await namesOfCredentials(session, credentialIds);
  return deeds.map(({ entryId, at, ...deed }) => {
    const name = givenName?.slice(0, 200).toWellFormed() ?? names.get(deed.credentialId) ?? null;
    const actorName = deed.role === 'student' ? null : name;
    return { id: entryId, at: Date.parse(at), actorName, ...deed };
  });
}

/** Writes to the audit trail, in the transaction of the change. Returns the entries' ids. */
export async function audit(
  session: Session,
  actor: Actor,
  deeds: Deed | Deed[],
): Promise<string[]> {
  const described = [deeds].flat().map((deed) => describeDeed(actor, deed));
  await session.insert(AuditEntry, await toEntries(session, described, actor.name));
  return described.map(({ entryId }) => entryId);
}

/** For a read or an export, which changes nothing else. Await it before giving the data away. */
export async function auditRead(database: Database, actor: Actor, deed: Deed): Promise<void> {
  await database.transaction((session) => audit(session, actor, deed));
}

/** Stores what was done in sync and analytics. */
export const storeAudited: Handler<'ActionAudited'> = async (session, events) => {
  const deeds = events.map(({ data }) => data);
  await session.insertMissing(AuditEntry, await toEntries(session, deeds));
};
