import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import {
  fail,
  retry,
  systemError,
  TaskEnd,
  type Reply,
  type Request,
} from '@catraca/connector-kit';
import { message, MIB } from '@catraca/platform';
import { Agent, type Dispatcher } from 'undici';

const MAX_REPLY_MIB = 64;

const TOO_LARGE = ['UND_ERR_RES_EXCEEDED_MAX_SIZE', 'ERR_BUFFER_TOO_LARGE'];

const unpack = promisify(gunzip);

/** Names only the error's code: its message may hold the URL. */
export function unanswered(error: unknown, deadline: AbortSignal): TaskEnd {
  if (error instanceof TaskEnd) return error;
  if (deadline.aborted) {
    return retry(message('no_reply_in_time', 'No whole reply came before the deadline'));
  }
  const why = systemError(error);
  const mib = MAX_REPLY_MIB;
  return TOO_LARGE.includes(why.text)
    ? fail(message('reply_too_large', `The reply is larger than ${mib} MiB`, { mib }))
    : retry(message('no_reply', `No whole reply came (${why.text})`, { why }));
}

/** Connection pools: one for each client certificate, and one for calls with none. */
export class Agents {
  private readonly agents = new Map<string, Agent>();

  for(tls: Request['tls']): Agent {
    return this.withLimit(tls, MAX_REPLY_MIB * MIB);
  }

  /** For replies that are passed on and not kept, which may have any size. */
  forStreams(tls: Request['tls']): Agent {
    return this.withLimit(tls, -1);
  }

  async destroy(): Promise<void> {
    await Promise.all([...this.agents.values()].map((agent) => agent.destroy()));
  }

  private withLimit(tls: Request['tls'] = {}, maxResponseSize: number): Agent {
    const identity = JSON.stringify([tls, maxResponseSize]);
    let agent = this.agents.get(identity);
    if (!agent) {
      const pfx = tls.pfx === undefined ? undefined : Buffer.from(tls.pfx, 'base64');
      // One deadline covers a whole call, so undici's own timers are off.
      agent = new Agent({
        connect: { ...tls, pfx },
        maxResponseSize,
        headersTimeout: 0,
        bodyTimeout: 0,
      });
      this.agents.set(identity, agent);
    }
    return agent;
  }
}

/** Gathers a whole reply. undici's `request` would build a stream for each, only for it to be drained. */
function exchange(
  dispatcher: Agent,
  options: Dispatcher.DispatchOptions,
  signal: AbortSignal,
  onArrival: () => void,
): Promise<Omit<Reply, 'url'>> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let status = 0;
    let headers: Reply['headers'] = {};
    let call: Dispatcher.DispatchController | undefined;
    const abort = (): void => call?.abort(signal.reason as Error);
    signal.addEventListener('abort', abort);
    dispatcher.dispatch(options, {
      onRequestStart(controller) {
        call = controller;
        if (signal.aborted) abort();
      },
      onResponseStart(_, statusCode, sent) {
        [status, headers] = [statusCode, sent];
        // An interim reply, such as 103, is followed by the real one.
        if (status >= 200) onArrival();
      },
      onResponseData: (_, chunk) => void chunks.push(chunk),
      onResponseEnd() {
        signal.removeEventListener('abort', abort);
        resolve({ status, headers, body: Buffer.concat(chunks) });
      },
      onResponseError(_, error) {
        signal.removeEventListener('abort', abort);
        reject(error);
      },
    });
  });
}

/** Exactly one call: no retry, and no redirect followed. */
export async function sendRequest(
  dispatcher: Agent,
  { url, method = 'GET', headers: given, body: sent }: Omit<Request, 'url'> & { url: URL },
  signal: AbortSignal,
  onArrival: () => void,
): Promise<Reply> {
  const options = {
    origin: url.origin,
    path: url.pathname + url.search,
    method,
    headers: {
      accept: 'application/json',
      'accept-encoding': 'gzip',
      'user-agent': 'catraca',
      ...given,
    },
    body: sent,
  };
  const { status, headers, body } = await exchange(dispatcher, options, signal, onArrival);
  const isPacked = body.length > 0 && /gzip/i.test(String(headers['content-encoding']));
  const unpacked = isPacked ? await unpack(body, { maxOutputLength: MAX_REPLY_MIB * MIB }) : body;
  return { url, status, headers, body: unpacked };
}
