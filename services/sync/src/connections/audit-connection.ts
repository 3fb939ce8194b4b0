import { publishAudit, type Actor } from '@catraca/events';
import { message, type Message, type Session } from '@catraca/platform';

export const RECORDS_EXPORTED = message('records.exported', "Exported a connection's records");

/** Writes to the audit trail something that was done with a connection. */
export function auditConnection(
  session: Session,
  actor: Actor,
  action: Message,
  name: string,
  details?: object,
): Promise<void> {
  const subject = { type: 'connection', id: name, name };
  return publishAudit(session, actor, { action, subject, after: details });
}
