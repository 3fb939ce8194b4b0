import { DEFAULT_ACCOUNT, invalidField, newId, type Config } from '@catraca/connector-kit';
import { Database, type Session } from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { accountsAfter } from '../../../connections/accounts.js';
import { Connection } from '../../../connections/connection.entities.js';
import type { LiveConnection } from '../../../connections/find-connection.js';
import { Profiles, type Profile } from '../../../connections/profiles.js';
import { UnreadableSecret, Vault } from '../../../connections/vault.js';
import { checkedConfig } from '../../../setup/connections.js';
import { http } from '../index.js';
import type { Secrets, Settings } from '../settings.js';
import type { Draft } from './preview.schemas.js';

/** A connection that is not saved, as a job would see it if it were. */
export interface Trial extends Config<Settings, Secrets> {
  profile: Profile;
  accountId: string;
  /** Whether a saved connection has the same refresh token, and so would find what it rotates to. */
  isRefreshTokenSaved: boolean;
}

function secretsOf(profile: Profile | undefined): Secrets {
  try {
    return profile?.unseal().secrets ?? {};
  } catch (error) {
    if (error instanceof UnreadableSecret) return {};
    throw error;
  }
}

/** An edit in a form has no secrets. The saved ones go only where the saved connection sends them. */
function savedSecrets(saved: Profile | undefined, draft: Draft): Secrets {
  const secrets = secretsOf(saved);
  const { settings } = checkedConfig(http, draft.settings, secrets);
  const isStranger = (url = ''): boolean =>
    url !== '' && !saved?.origins.includes(new URL(url).origin);
  if (Object.keys(secrets).length > 0 && http.urls(settings).some(isStranger)) {
    throw invalidField('secrets', 'must be given again to preview another origin');
  }
  return secrets;
}

@Injectable()
export class Drafts {
  constructor(
    private readonly database: Database,
    private readonly profiles: Profiles,
    private readonly vault: Vault,
  ) {}

  trialOf(draft: Draft): Promise<Trial> {
    if (draft.connector !== http.name)
      throw invalidField('connector', 'must be http for a preview');
    return this.database.read(async (session) => {
      const [saved] = await this.saved(session, 'name', draft.name);
      const given = draft.secrets ?? savedSecrets(saved, draft);
      const config = checkedConfig(http, draft.settings, given) as Config<Settings, Secrets>;
      const credentialId = this.vault.digest(http.credential(config));
      const { limits, margin, timeoutMs } = { ...saved?.connection, ...draft };
      const connection = {
        id: newId(),
        name: draft.name ?? '',
        connector: http.name,
        settings: config.settings,
        credentialId,
        limits: limits ?? null,
        margin: margin ?? 0,
        timeoutMs: timeoutMs ?? null,
      } as LiveConnection;
      const holders = [saved, ...(await this.saved(session, 'credentialId', credentialId))];
      const [savedAccount] = await accountsAfter(session, saved?.connection.id ?? '', '', 1);
      return {
        ...config,
        profile: await this.profiles.one(session, connection),
        accountId: draft.accounts?.[0]?.id ?? savedAccount?.account ?? DEFAULT_ACCOUNT,
        isRefreshTokenSaved: holders.some(
          (it) => secretsOf(it).refreshToken === config.secrets.refreshToken,
        ),
      };
    });
  }

  private async saved(
    session: Session,
    by: 'name' | 'credentialId',
    value = '',
  ): Promise<Profile[]> {
    const found = await session.findBy(Connection, by, [value]);
    const own = found.filter(({ connector }) => connector === http.name);
    return this.profiles.of(session, own);
  }
}
