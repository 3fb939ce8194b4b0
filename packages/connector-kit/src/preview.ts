import { message, toMessage, type Message } from './basics.js';
import type { Context } from './context.js';
import { TaskEnd, type Account, type NewRecord } from './outcome.js';
import type { Login } from './provider-client.js';

/** A connection that may not be saved yet. Its calls are charged, and its `login` is kept nowhere. */
export interface PreviewContext<Settings = unknown, Secrets = unknown> extends Pick<
  Context<Settings, Secrets>,
  'settings' | 'secrets' | 'http' | 'login'
> {
  /** The connection's first. */
  account: Account;
  /**
   * The login that jobs share, if a saved connection has the same value of this secret. A secret that
   * works only once, such as a refresh token, must be used through no other.
   */
  savedLogin: (secret: string) => Login | undefined;
}

export const DOUBT_REASONS = [
  'failed',
  'quota',
  'refresh_token',
  'unread',
  'pointer_not_found',
  'round_count',
  'empty',
  'no_parent',
  'shared_key',
  'rejected',
  'no_watermark',
] as const;

/** Something that a person should look at before saving the connection. */
export interface Doubt {
  /** The kind of records that it is about. */
  stream?: string;
  reason: (typeof DOUBT_REASONS)[number];
  message: string | Message;
  /** The path, header or key that it is about. */
  where?: string;
  /** In the provider's words. */
  explanation?: string;
}

/** How one list is paged. */
export interface PagingSeen {
  stream: string;
  kind: string;
  /** How many items each page that was read held. */
  pages: number[];
  total: number | null;
  hasNextPage: boolean;
  /** What the first reply says of its paging. */
  signs: { kind: string; where: string; header?: string; value: boolean | number }[];
}

export interface Preview {
  records: Pick<NewRecord, 'kind' | 'key' | 'data'>[];
  paging?: PagingSeen[];
  doubts?: Doubt[];
}

/** The doubt for what would have ended a task. Any other error is thrown again. */
export function doubtFor(error: unknown): Doubt {
  if (!(error instanceof TaskEnd)) throw error;
  const { outcome } = error;
  if ('cause' in outcome) {
    const { said, cause, explanation } = outcome;
    return { reason: 'failed', message: said ?? toMessage(cause), explanation };
  }
  const text = 'The limits allow no more calls just now. Try again later';
  return { reason: 'quota', message: message('preview_over_quota', text) };
}
