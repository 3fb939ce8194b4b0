import type { Message } from '@catraca/platform/basics';
import type { Unread } from '../unread-parts.js';

/** Gives the lines, pages or paragraphs of a file, and throws if it is not of its format. */
export type Reader = (file: Buffer, unread: Unread) => string[] | Promise<string[]>;

/** A reader's own reason to give up. An `unreadable` document is stored, and a `too_large` one is not. */
export class ReadError extends Error {
  constructor(
    readonly kind: 'unreadable' | 'too_large',
    readonly said: Message,
  ) {
    super(said.text);
  }
}
