import { unescape } from 'node:querystring';
import { basic, expectSuccess, fail, message, TaskEnd, type Reply } from '@catraca/connector-kit';
import { urlOf, type FeedTask } from './settings.js';

const MOVED = message(
  'feed_moved',
  'The address leads on to another one. Give the connection the address at which the calendar is now',
);

async function ask({ http, secrets }: FeedTask): Promise<Reply> {
  const url = urlOf(secrets.address) as URL;
  const login = url.username ? basic(unescape(url.username), unescape(url.password)) : {};
  Object.assign(url, { username: '', password: '' });
  try {
    return await http.request({ url, headers: { accept: 'text/calendar, */*;q=0.5', ...login } });
  } catch (error) {
    const said = error instanceof TaskEnd && 'said' in error.outcome && error.outcome.said;
    throw said && 'path' in said.params ? fail(MOVED) : error;
  }
}

/** The address's path is its secret, so no cause names it, nor quotes a page that might. */
export async function download(task: FeedTask): Promise<Buffer> {
  const reply = await ask(task);
  const { status } = reply;
  if ([404, 410].includes(status)) {
    const text = `The server has no calendar at this address (HTTP ${status}). It may have been reset, or unpublished`;
    throw fail(message('feed_not_found', text, { status }));
  }
  expectSuccess({ ...reply, url: new URL('/[secret]', reply.url), body: Buffer.alloc(0) });
  return reply.body;
}
