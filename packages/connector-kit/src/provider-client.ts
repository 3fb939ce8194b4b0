import type { Cost, Settlement } from '@catraca/limiter';

export interface Charge {
  /** One of the connector's `sideBudgets`. Data calls name none. */
  budget?: string;
  cost?: Cost;
  /** Marks the request of a caller of the gateway, and its copies. */
  isLive?: true;
}

export type Method = 'GET' | 'HEAD' | 'POST' | 'PUT' | 'PATCH' | 'DELETE' | 'OPTIONS';

export interface Request extends Charge {
  url: URL | string;
  method?: Method;
  headers?: Record<string, string>;
  body?: string | Buffer;
  /** For mutual TLS. `pfx` is in base64, and the rest in PEM. */
  tls?: Partial<Record<'pfx' | 'passphrase' | 'cert' | 'key' | 'ca', string>>;
}

export interface Reply {
  /** Where it came from, after redirects. */
  url: URL;
  status: number;
  headers: Record<string, string | string[] | undefined>;
  body: Buffer;
}

export interface ProviderClient {
  /** Returns a whole reply of any status. With none by the deadline, the task is retried. */
  request(request: Request): Promise<Reply>;
  /** For a provider's own SDK: `send` makes exactly one call, and says how it was answered. */
  call<Result extends Settlement>(
    charge: Charge,
    send: (deadline: AbortSignal) => Promise<Result>,
  ): Promise<Result>;
}

export interface Grant<Value> {
  value: Value;
  /** When to log in again, in epoch milliseconds. */
  renewAt: number;
}

export interface LoginRecipe<Value> {
  /** Tells apart the logins of one credential. It may hold secrets: only its hash is stored. */
  name: string;
  /** Who issued it, for a login that every credential with the same `name` must share. */
  issuer?: string;
  /** For a provider that refuses a login too soon after the last. */
  minIntervalMs?: number;
  /** `previous` is the last value stored, for a refresh token. */
  perform(previous: Value | undefined): Promise<Grant<Value>>;
}

/**
 * Returns the credential's current login, making one if there is none. `renew` asks for a later one
 * than this task last got. One login runs at a time across replicas, and is stored before it is used.
 */
export type Login = <Value>(
  recipe: LoginRecipe<Value>,
  options?: { renew: boolean },
) => Promise<Value>;

const NOT_CONNECTED = ['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'UND_ERR_CONNECT_TIMEOUT'];

/** Whether a call's error shows that nothing was sent. */
export const neverConnected = (error: unknown): boolean =>
  NOT_CONNECTED.includes((error as NodeJS.ErrnoException).code ?? '');
