import type { Page } from '@catraca/platform';
import { readEnvironment, readKeptSecret } from '@catraca/platform/basics';
import { CommandError } from './command-error.js';
import { identify, type Identity } from './server-identity.js';

export class RequestError extends CommandError {
  override readonly name = 'RequestError';

  /** `status` is undefined when no server answered, or none that may have the token. */
  constructor(
    message: string,
    readonly status?: number,
  ) {
    super(message);
  }
}

export function adminToken(): string {
  const env = readEnvironment(process.env);
  const token = env.CATRACA_ADMIN_TOKEN ?? readKeptSecret(env.CATRACA_DATA_DIR, 'admin-token');
  if (token) return token;
  throw new CommandError(
    `There is no admin token in ${env.CATRACA_DATA_DIR}. Start the server first, or set CATRACA_DATA_DIR or CATRACA_TOKEN.`,
  );
}

/** Builds a path in which the values stay values. */
export function path(parts: TemplateStringsArray, ...values: string[]): string {
  return String.raw(parts, ...values.map(encodeURIComponent));
}

export function query(values: Record<string, string | undefined>): string {
  const given = Object.entries(values).filter(
    (entry): entry is [string, string] => entry[1] !== undefined,
  );
  return `?${new URLSearchParams(given).toString()}`;
}

/** Browsers refuse a link to "every address", which is where a container listens. */
const LOOPBACK_OF: Record<string, string> = { '0.0.0.0': '127.0.0.1', '::': '::1' };

const isFile = (body: unknown): body is Blob | Uint8Array<ArrayBuffer> =>
  body instanceof Blob || body instanceof Uint8Array;

/** The commands' way to a running server. */
export class Client {
  constructor(
    readonly url: string,
    private readonly token: string,
    /** Who may be sent the token. Anybody, if the user named the server or the token for it. */
    private readonly trusted?: Identity[],
  ) {}

  static fromEnvironment(): Client {
    const { CATRACA_HOST: host, PORT: port } = readEnvironment(process.env);
    const { CATRACA_URL: url, CATRACA_TOKEN, CATRACA_ADMIN_TOKEN } = process.env;
    const token = CATRACA_TOKEN || CATRACA_ADMIN_TOKEN;
    if (!url) {
      const local = LOOPBACK_OF[host] ?? host;
      const localUrl = `http://${local.includes(':') ? `[${local}]` : local}:${port}`;
      if (CATRACA_TOKEN) return new Client(localUrl, CATRACA_TOKEN);
      // Replicas that share a token are reached through a proxy. A data folder's server is not.
      return new Client(localUrl, adminToken(), token ? ['own', 'relayed'] : ['own']);
    }
    // The token in the data folder is the local server's, and goes to no other.
    if (!token) throw new CommandError('CATRACA_URL needs CATRACA_TOKEN.');
    return new Client(url.replace(/\/+$/, ''), token);
  }

  async send(
    method: string,
    route: string,
    body?: unknown,
    headers: Record<string, string> = {},
  ): Promise<Response> {
    await this.refuseStranger();
    const response = await fetch(`${this.url}/api/v1${route}`, {
      method,
      headers: {
        authorization: `Bearer ${this.token}`,
        'content-type': 'application/json',
        ...headers,
      },
      body: isFile(body) ? body : JSON.stringify(body),
    }).catch(() => this.noAnswer());
    if (response.ok) return response;
    const problem = (await response.json().catch(() => ({}))) as { message?: string };
    throw new RequestError(problem.message ?? `HTTP ${response.status}`, response.status);
  }

  async json<T>(
    method: string,
    route: string,
    body?: unknown,
    headers?: Record<string, string>,
  ): Promise<T> {
    return (await (await this.send(method, route, body, headers)).json()) as T;
  }

  async all<T>(route: string): Promise<T[]> {
    const items: T[] = [];
    let cursor: string | undefined;
    do {
      const page: Page<T> = await this.json('GET', route + query({ limit: '1000', cursor }));
      items.push(...page.items);
      cursor = page.nextCursor ?? undefined;
    } while (cursor);
    return items;
  }

  /** Before every request, since a command can outlast the server that it began with. */
  private async refuseStranger(): Promise<void> {
    if (!this.trusted) return;
    const identity = await identify(this.url, this.token).catch(() => this.noAnswer());
    if (this.trusted.includes(identity)) return;
    throw new RequestError(
      `The program at ${this.url} is not this admin token's own server, so the token was not sent. ` +
        'Check PORT and CATRACA_DATA_DIR, and restart the server if it is an older release. ' +
        'For any other server, set CATRACA_URL and CATRACA_TOKEN.',
    );
  }

  private noAnswer(): never {
    throw new RequestError(`No server answers at ${this.url}. Start one, or set CATRACA_URL.`);
  }
}
