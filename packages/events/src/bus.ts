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

/** Without Kafka the outbox is the queue: a message is sent once every inbox has committed it. */
export class InProcessBus implements Bus {
  private readonly inboxes: Inbox[] = [];

  async send(messages: Message[]): Promise<void> {
    for (const inbox of this.inboxes) {
      await inbox.receive(messages.filter(({ topic }) => inbox.topics.includes(topic)));
    }
  }

  subscribe(inbox: Inbox): void {
    this.inboxes.push(inbox);
  }

  close(): Promise<void> {
    return Promise.resolve();
  }
}
