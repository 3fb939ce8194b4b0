import type { Unread } from '../unread-parts.js';

/** Gives the lines, pages or paragraphs of a file, and throws if it is not of its format. */
export type Reader = (file: Buffer, unread: Unread) => string[] | Promise<string[]>;

/** Its message is the reason that the user is shown. */
export class UnreadableDocument extends Error {}

/** Its message says which limit was passed. */
export class OversizedDocument extends Error {}
