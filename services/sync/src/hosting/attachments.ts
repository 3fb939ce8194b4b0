import type { Attachment } from '@catraca/connector-kit';
import type { Session } from '@catraca/platform';

/** What an attachment holds, which connectors cannot see. */
interface Work extends Attachment {
  /** Runs in the commit's transaction, perhaps more than once. */
  store: (session: Session) => Promise<unknown>;
  /** Runs once the commit has happened, or never will. A crash may prevent it. */
  settle?: () => Promise<void>;
}

export const attach = (store: Work['store'], settle?: Work['settle']): Attachment =>
  ({ store, settle }) as Work;

export async function storeAll(session: Session, attachments: Attachment[] = []): Promise<void> {
  for (const { store } of attachments as Work[]) await store(session);
}

export async function settleAll(attachments: Attachment[] = []): Promise<void> {
  for (const { settle } of attachments as Work[]) await settle?.();
}
