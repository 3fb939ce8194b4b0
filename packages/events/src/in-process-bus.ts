import type { Bus } from './bus.js';
import type { Message } from './cloud-event.js';
import type { Inbox } from './inbox/inbox.js';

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
