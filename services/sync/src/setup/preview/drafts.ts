import { DEFAULT_ACCOUNT, type Account, type Config, type Connector } from '@catraca/connector-kit';
import { Database, invalidField, message, newId, type Session } from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { accountsAfter } from '../../connections/accounts.js';
import { Connection } from '../../connections/connection.entities.js';
import type { LiveConnection } from '../../connections/find-connection.js';
import { Setups, type Setup, type Sealed } from '../../connections/setups.js';
import { Connectors } from '../../connections/registry.js';
import { UnreadableSecret, Vault } from '../../connections/vault.js';
import { checkedConfig } from '../connections.js';
import type { Draft } from './preview.schemas.js';

type Secrets = Sealed['secrets'];

/** A draft as a job would see it if it were saved. */
export interface CheckedDraft extends Config<unknown, Secrets> {
  setup: Setup;
  account: Account;
  /** Those of the saved connections that have its name or its credential. */
  savedSecrets: Secrets[];
}

function secretsOf(setup: Setup | undefined): Secrets {
  try {
    return setup?.unseal().secrets ?? {};
  } catch (error) {
    if (error instanceof UnreadableSecret) return {};
    throw error;
  }
}

/** An edit in a form has no secrets. The saved ones go only where the saved connection sends them. */
function borrowSecrets(connector: Connector, saved: Setup | undefined, draft: Draft): Secrets {
  const secrets = secretsOf(saved);
  const { settings } = checkedConfig(connector, draft.settings, secrets);
  const isNewOrigin = (url = ''): boolean =>
    url !== '' && !saved?.origins.includes(new URL(url).origin);
  if (Object.keys(secrets).length > 0 && connector.urls(settings).some(isNewOrigin)) {
    const text = 'must be given again to preview another origin';
    throw invalidField('secrets', message('preview_needs_secrets', text));
  }
  return secrets;
}

@Injectable()
export class Drafts {
  constructor(
    private readonly database: Database,
    private readonly connectors: Connectors,
    private readonly setups: Setups,
    private readonly vault: Vault,
  ) {}

  check(draft: Draft): Promise<CheckedDraft> {
    const { connector } = this.connectors.get(draft.connector);
    if (!connector.preview) {
      const names = this.connectors.all.flatMap((it) => (it.preview ? it.name : []));
      const text = `must be ${names.join(' or ')} for a preview`;
      throw invalidField('connector', message('no_preview', text, { names }));
    }
    return this.database.read(async (session) => {
      const [saved] = await this.saved(session, connector, 'name', draft.name);
      const given = draft.secrets ?? borrowSecrets(connector, saved, draft);
      const config = checkedConfig(connector, draft.settings, given) as Config<unknown, Secrets>;
      const credentialId = this.vault.digest(connector.credential(config));
      const { limits = null, margin = 0, timeoutMs = null } = { ...saved?.connection, ...draft };
      const connection = {
        id: newId(),
        name: draft.name ?? '',
        connector: connector.name,
        settings: config.settings,
        credentialId,
        limits,
        margin,
        timeoutMs,
      } as LiveConnection;
      const sharers = await this.saved(session, connector, 'credentialId', credentialId);
      const [row] = await accountsAfter(session, saved?.connection.id ?? '', '', 1);
      return {
        ...config,
        setup: await this.setups.one(session, connection),
        account: draft.accounts?.[0] ?? { ...row?.fields, id: row?.account ?? DEFAULT_ACCOUNT },
        savedSecrets: [saved, ...sharers].map(secretsOf),
      };
    });
  }

  private async saved(
    session: Session,
    { name }: Connector,
    by: 'name' | 'credentialId',
    value = '',
  ): Promise<Setup[]> {
    const found = await session.findBy(Connection, by, [value]);
    const own = found.filter(({ connector }) => connector === name);
    return this.setups.of(session, own);
  }
}
