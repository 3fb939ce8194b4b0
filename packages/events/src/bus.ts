import type { Message } from './cloud-event.js';
import type { Inbox } from './inbox/inbox.js';

/** The bus will never take these messages, however often they are sent. */
export class Unsendable extends Error {
  override readonly name = 'Unsendable';
}

/** Carries messages from outboxes to inboxes, at least once. */
export interface Bus {
  /** Resolves once the messages are safe with the bus, so that the outbox can forget them. */
  send(messages: Message[]): Promise<void>;
  subscribe(inbox: Inbox): void;
  close(): Promise<void>;
}
