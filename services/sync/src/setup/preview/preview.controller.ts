import {
  doubtFor,
  stringifyExactJson,
  type Login,
  type LoginRecipe,
  type Preview,
} from '@catraca/connector-kit';
import { Allow, BodyLimit, newId, Replies, toMessage } from '@catraca/platform';
import { Body, Controller, Header, Post } from '@nestjs/common';
import { Clients } from '../../calls/clients.js';
import { Logins } from '../../calls/logins.js';
import { redactMessage, tidyExplanation } from '../../calls/redact.js';
import { Drafts } from './drafts.js';
import { draftSchema, previewSchema, type Draft, type PreviewView } from './preview.schemas.js';

/** No call starts after this, and none takes longer. Together they stay under a proxy's usual minute. */
const TIME_LIMIT_MS = 25_000;
/** A person is waiting, so its few calls go ahead of those of jobs. */
const PRIORITY = 100;

/** Logs in once for each recipe, and stores nothing. */
function unstoredLogin(): Login {
  const values = new Map<string, unknown>();
  return async <Value>(recipe: LoginRecipe<Value>, { renew } = { renew: false }) => {
    const { name } = recipe;
    if (renew || !values.has(name)) values.set(name, (await recipe.perform(undefined)).value);
    return values.get(name) as Value;
  };
}

function present({ records, paging = [], doubts = [] }: Preview, secrets: unknown): PreviewView {
  return {
    records: records.map(({ kind, key, data }) => ({ kind, key, data })),
    paging,
    doubts: doubts.map(({ stream = null, reason, message, where, explanation }) => {
      const { text, ...coded } = redactMessage(toMessage(message), secrets);
      const quoted = tidyExplanation(explanation, secrets);
      return { stream, reason, message: text, ...coded, where, explanation: quoted };
    }),
  };
}

@Controller('connections')
export class PreviewController {
  constructor(
    private readonly drafts: Drafts,
    private readonly logins: Logins,
    private readonly clients: Clients,
  ) {}

  @Post('preview')
  @Allow('admin')
  @BodyLimit(16)
  @Replies(200, "Read a connection's first pages, and store nothing", previewSchema)
  @Header('content-type', 'application/json')
  async preview(@Body({ schema: draftSchema }) draft: Draft): Promise<string | undefined> {
    // Written here, so that the records' numbers stay exact.
    return stringifyExactJson(await this.read(draft));
  }

  private async read(draft: Draft): Promise<PreviewView> {
    const { setup, savedSecrets, settings, secrets, account } = await this.drafts.check(draft);
    const call = { ...setup.call, timeoutMs: Math.min(setup.call.timeoutMs, TIME_LIMIT_MS) };
    const http = this.clients.open({
      id: newId(),
      setup: { ...setup, call },
      account: account.id,
      priority: PRIORITY,
      stop: AbortSignal.timeout(TIME_LIMIT_MS),
    });
    const login = http.withLogin(unstoredLogin());
    const savedLogin = (name: string): Login | undefined =>
      savedSecrets.some((it) => name in it && it[name] === secrets[name])
        ? http.withLogin(this.logins.forTask(setup.budget.credentialId))
        : undefined;
    const context = { settings, secrets, account, http, login, savedLogin };
    const hidden = [secrets, http.secrets];
    try {
      return present((await setup.connector.preview?.(context)) ?? { records: [] }, hidden);
    } catch (error) {
      return present({ records: [], doubts: [doubtFor(error)] }, hidden);
    } finally {
      await http.freeSlot();
    }
  }
}
