import { withLogin, type Reply } from '@catraca/connector-kit';
import { tlsOf } from './credentials.js';
import { loginRecipe, portalUrl, type Tokens } from './login.js';
import { ANSWERED_PATH } from './remembered.js';
import { notAllowed, obeyWaits } from './portal-errors.js';
import type { PortalTask } from './settings.js';

async function send(task: PortalTask, path: string, tokens: Tokens): Promise<Reply> {
  const reply = await task.http.request({
    url: portalUrl(task, `/due/api/ext/due${path}`),
    headers: tokens,
    tls: tlsOf(task),
    // A rule on the unit "routine" keeps the rest of the quota for refreshes by number.
    cost: { routine: task.input.dueNumbers ? 0 : 1 },
  });
  obeyWaits(reply, task.settings, 'provider');
  return reply;
}

/**
 * A 401 means a lost login or no mandate for that exporter. Asking again for something that was answered
 * before tells which, at the cost of one call and not of a login, which can hold the job for a minute.
 */
async function isLoginAlive(task: PortalTask, path: string, tokens: Tokens): Promise<boolean> {
  const answered = await task.memory.recall<string>(ANSWERED_PATH);
  if (answered === undefined || answered === path) return false;
  return (await send(task, answered, tokens)).status < 300;
}

/** Paths are always built here: an `href` in a reply is never followed, so tokens cannot stray. */
export function get(task: PortalTask, path: string): Promise<Reply> {
  return withLogin(task, loginRecipe(task), async (tokens) => {
    const reply = await send(task, path, tokens);
    if (reply.status === 401 && (await isLoginAlive(task, path, tokens))) throw notAllowed(reply);
    return reply;
  });
}
