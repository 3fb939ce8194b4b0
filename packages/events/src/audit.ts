import {
  clock,
  isoTime,
  newId,
  type Credential,
  type Message,
  type Session,
} from '@catraca/platform';
import type { EventData } from './catalog.js';
import { publish } from './outbox/publish.js';

/** Usually the request's `Credential`. Give `name` only for somebody who has no token yet. */
export type Actor = Pick<Credential, 'id' | 'userId' | 'studentId' | 'tokenId'> & {
  role: Credential['role'] | null;
  name?: string;
};

/** What somebody did. */
export interface Deed {
  /** A fixed text with a dotted code: `message('room.edited', 'Edited a room')`. */
  action: Message;
  /** A student needs no `name`: the trail looks it up. */
  subject: { type: string; id?: string | null; name?: string | null };
  /** The student whose data it holds, if that is not the subject. Erasing them clears it. */
  studentId?: string | null;
  /** Given both, only the fields that differ are kept. Details of a read or an export go in `after`. */
  before?: object | null;
  after?: object | null;
}

/** Stands for a secret that was set or changed: `after: { password: HIDDEN }`. */
export const HIDDEN = '(hidden)';

type Fields = Record<string, unknown>;

const BOOKKEEPING = ['id', 'version', 'createdAt', 'updatedAt'];
/** A last guard. Callers leave secrets out themselves. */
const SECRET_NAME = /(password|passphrase|secret|token|authorization|api_?key)$/i;
/** Keeps an entry far below the size of the largest event. */
const LONGEST_VALUE = 4000;
const MOST_BYTES = 60_000;

const hideSecrets = (name: string, value: unknown): unknown =>
  typeof value === 'string' && SECRET_NAME.test(name) ? HIDDEN : value;

function fieldsOf(own: object | null | undefined, other: object | null | undefined): Fields | null {
  if (!own) return null;
  const kept: Fields = {};
  let bytes = 0;
  for (const [name, value] of Object.entries<unknown>({ ...own })) {
    if (value === undefined || BOOKKEEPING.includes(name)) continue;
    if (other && JSON.stringify(value) === JSON.stringify((other as Fields)[name])) continue;
    const json = JSON.stringify(hideSecrets(name, value), hideSecrets);
    const fits = json.length <= LONGEST_VALUE && bytes + Buffer.byteLength(json) <= MOST_BYTES;
    kept[name] = fits ? JSON.parse(json) : `${json.slice(0, 100).toWellFormed()}…`;
    if (fits) bytes += Buffer.byteLength(json);
  }
  return kept;
}

const cut = (text: string | null | undefined): string | null =>
  text?.slice(0, 200).toWellFormed() ?? null;

/** A deed as the trail keeps it, but for the actor's name. */
export function describeDeed(actor: Actor, deed: Deed): EventData<'ActionAudited'> {
  const { action, subject, before, after } = deed;
  const isStudent = subject.type === 'student';
  return {
    entryId: newId(),
    at: isoTime(clock.now()),
    actorId: actor.studentId ?? actor.userId ?? actor.tokenId ?? actor.id,
    credentialId: actor.id,
    role: actor.role,
    action: action.code,
    summary: action.text,
    subjectType: subject.type,
    subjectId: cut(subject.id),
    subjectName: isStudent ? null : cut(subject.name),
    studentId: deed.studentId ?? (isStudent ? subject.id : null) ?? actor.studentId ?? null,
    before: fieldsOf(before, after),
    after: fieldsOf(after, before),
  };
}

/**
 * Writes to the audit trail from sync or analytics, in the transaction of the change. It travels as
 * an event, which no erasure can reach, so the deed must hold no personal data but a student's id.
 */
export function publishAudit(session: Session, actor: Actor, deed: Deed): Promise<void> {
  const data = describeDeed(actor, deed);
  const time = Date.parse(data.at);
  return publish(session, [{ type: 'ActionAudited', subject: data.entryId, time, data }]);
}
