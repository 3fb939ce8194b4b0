import { newId, type Login, type LoginRecipe } from '@catraca/connector-kit';
import { Injectable } from '@nestjs/common';
import { Clients } from '../../../calls/clients.js';
import { Logins } from '../../../calls/logins.js';
import { redact, tidyExplanation } from '../../../calls/redact.js';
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

@Injectable()
export class Previews {
  constructor(
    private readonly drafts: Drafts,
    private readonly logins: Logins,
    private readonly clients: Clients,
  ) {}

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
    const { profile } = trial;
    const call = { ...profile.call, timeoutMs: Math.min(profile.call.timeoutMs, TIME_LIMIT_MS) };
    const http = this.clients.open({
      id: newId(),
      profile: { ...profile, call },
      account: trial.accountId,
      priority: PRIORITY,
      stop: AbortSignal.timeout(TIME_LIMIT_MS),
    });
    const hidden = [trial.secrets, http.secrets];
    const login = http.withLogin(ownLogin);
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
      await http.freeSlot();
    }
  }
}
