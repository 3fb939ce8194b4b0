import { Limiter } from '@catraca/limiter';
import { newId } from '@catraca/platform';
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { ChargedClient, type Hop, type Outside } from '../../../worker/charged-client.js';
import type { Claim } from '../../../worker/claim.js';
import { Logins } from '../../../worker/logins.js';
import { redact, tidyExplanation } from '../../../worker/redact.js';
import { Agents } from '../../../worker/send-request.js';
import type { Login, LoginRecipe } from '../../provider-client.js';
import { Drafts, type Trial } from './drafts.js';
import { readFirstPages } from './first-pages.js';
import type { Doubt, Draft, Preview } from './preview.schemas.js';

/** No call starts after this, and none takes longer. Together they stay under a proxy's usual minute. */
const TIME_LIMIT_MS = 25_000;
/** A person is waiting, so its few calls go ahead of those of jobs. */
const PRIORITY = 100;

const UNSAVED_REFRESH_TOKEN: Doubt = {
  stream: null,
  reason: 'refresh_token',
  message:
    'A provider may take a refresh token only once, so none is used before it is saved. ' +
    'Save the connection first, or give an access token as secrets.token too',
};

/** Logs in once, and keeps the login nowhere. */
function passingLogin(): Login {
  let value: unknown;
  return async <Value>(recipe: LoginRecipe<Value>, { renew } = { renew: false }) => {
    if (renew || value === undefined) ({ value } = await recipe.perform(undefined));
    return value as Value;
  };
}

/** The charged client reads no more of a claim than this. */
function claimFor({ profile, accountId }: Trial, stop: AbortController): Claim {
  const call = { ...profile.call, timeoutMs: Math.min(profile.call.timeoutMs, TIME_LIMIT_MS) };
  const job = { profile: { ...profile, call }, priority: PRIORITY };
  const task = { id: newId(), account: accountId };
  return { job, task, stop, leaseEndsAt: Infinity } as unknown as Claim;
}

@Injectable()
export class Previews implements OnApplicationShutdown {
  private readonly outside: Outside;

  constructor(
    private readonly drafts: Drafts,
    private readonly logins: Logins,
    limiter: Limiter,
  ) {
    const detours = new LRUCache<string, Hop>({ max: 100 });
    this.outside = { limiter, agents: new Agents(), detours, onPermit: () => undefined };
  }

  onApplicationShutdown(): Promise<void> {
    return this.outside.agents.destroy();
  }

  async of(draft: Draft): Promise<Preview> {
    const trial = await this.drafts.trialOf(draft);
    const { settings, secrets } = trial;
    if (!secrets.refreshToken) return this.run(trial, passingLogin());
    if (trial.isRefreshTokenSaved) {
      return this.run(trial, this.logins.forTask(trial.profile.budget.credentialId));
    }
    if (!secrets.token) return { records: [], paging: [], doubts: [UNSAVED_REFRESH_TOKEN] };
    return this.run(
      { ...trial, settings: { ...settings, auth: { kind: 'bearer' } } },
      passingLogin(),
    );
  }

  private async run(trial: Trial, ownLogin: Login): Promise<Preview> {
    const stop = new AbortController();
    const timer = setTimeout(() => stop.abort(), TIME_LIMIT_MS);
    const http = new ChargedClient(this.outside, claimFor(trial, stop));
    const hidden: unknown[] = [trial.secrets, http.sentSecrets];
    const login: Login = async (recipe, options) => {
      void http.freeSlot();
      const value = await ownLogin(recipe, options);
      hidden.push(value);
      return value;
    };
    try {
      const preview = await readFirstPages({
        ...trial,
        account: { id: trial.accountId },
        http,
        login,
      });
      const doubts = preview.doubts.map((it) => ({
        ...it,
        message: redact(it.message, hidden),
        explanation: tidyExplanation(it.explanation, hidden),
      }));
      return { ...preview, doubts };
    } finally {
      clearTimeout(timer);
      await http.freeSlot();
    }
  }
}
