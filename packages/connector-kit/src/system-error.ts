import { message, type Message } from './basics.js';

/**
 * An error of the system or the network, such as ECONNREFUSED, which the console puts in plain
 * words. It keeps only the code, since the error's own message may hold a URL.
 */
export function systemError(error: unknown): Message {
  type Coded = { code?: unknown; name?: unknown; cause?: Coded } | undefined;
  const { code: own, cause, name } = (error as Coded) ?? {};
  const code = [own, cause?.code, name].find((it) => typeof it === 'string') ?? 'Error';
  return message('system_error', code, { code });
}
