import { Socket } from 'node:net';
import type { Address } from './address.js';
import { faultOf } from './faults.js';

export const CONNECT_MS = 10_000;
const STATEMENT_MS = 60_000;

const failure = (code: string): Error => Object.assign(new Error(code), { code });

/** A driver that meets another kind of server may throw while it parses, which would end the process. */
class GuardedSocket extends Socket {
  override emit(event: string, ...values: unknown[]): boolean {
    try {
      return super.emit(event, ...values);
    } catch {
      this.destroy(failure('EPROTO'));
      return true;
    }
  }
}

/** The socket under a driver, held here so that no wait on it lasts for ever. */
export class Wire {
  readonly socket = new GuardedSocket().setNoDelay().setKeepAlive(true, 10_000);

  constructor(
    private readonly address: Address,
    private readonly stop: AbortSignal,
  ) {}

  /** Awaits a driver's call, and throws a `DestinationFault` if it fails, is late or is stopped. */
  async within<T>(call: () => Promise<T>, timeoutMs = STATEMENT_MS): Promise<T> {
    this.stop.throwIfAborted();
    let giveUp = (): void => undefined;
    const givenUp = new Promise<never>(
      (_, reject) => (giveUp = () => reject(failure('ETIMEDOUT'))),
    );
    const timer = setTimeout(giveUp, timeoutMs);
    this.stop.addEventListener('abort', giveUp);
    try {
      return await Promise.race([call(), givenUp]);
    } catch (error) {
      throw faultOf(error, this.address);
    } finally {
      clearTimeout(timer);
      this.stop.removeEventListener('abort', giveUp);
    }
  }
}
