import { publishAudit } from '@catraca/events';
import type { Credential, Message, Session } from '@catraca/platform';

/** A document's name is left out of the trail, since it is often a person's. */
export function auditProject(
  session: Session,
  caller: Credential,
  action: Message,
  name: string,
  details?: object,
): Promise<void> {
  const subject = { type: 'project', id: name, name };
  return publishAudit(session, caller, { action, subject, after: details });
}
