import type { Message } from '@catraca/platform';

/** Puts messages into Portuguese, for files. Whoever starts the service supplies the catalogues. */
export abstract class Translator {
  /** `own` is a connector's `portuguese`. */
  abstract open(own?: Record<string, string>): Promise<(said: Message) => string>;
}
