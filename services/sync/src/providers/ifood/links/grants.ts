import {
  clock,
  fail,
  HOUR_MS,
  naturalId,
  type Grant,
  type LoginRecipe,
} from '@catraca/connector-kit';
import { Database, type Session } from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { LoginRow } from '../../../calls/logins.js';
import { Vault } from '../../../connections/vault.js';
import { errorText } from '../pages.js';
import { credentialOf, type AppConfig } from '../settings.js';
import { GrantRow, LinkedShop } from '../tables.js';
import {
  askForToken,
  isRefusal,
  mustRelink,
  readToken,
  type Caller,
  type Token,
} from '../tokens.js';

/** Long enough that a dead grant's tasks do not spend the token budget, each asking again. */
const BELIEVE_REFUSAL_MS = HOUR_MS;
const LOST = 'its grant was revoked, has expired, or was renewed by a call whose reply was lost';

export const linkedShopId = (credentialId: string, merchant: string): string =>
  naturalId(credentialId, merchant);

const loginName = (grantId: string): string => `grant ${grantId}`;

/** The grants of distributed applications. Their tokens are logins: sealed, and renewed one at a time. */
@Injectable()
export class Grants {
  constructor(
    private readonly database: Database,
    private readonly vault: Vault,
  ) {}

  /** `first` earns the grant's first token. */
  login(caller: Caller, grantId: string, first?: () => Promise<Grant<Token>>): LoginRecipe<Token> {
    return {
      name: loginName(grantId),
      perform: async (previous) => {
        if (previous) return this.refresh(caller, grantId, previous);
        if (first) return first();
        throw mustRelink('its owner has not finished linking it');
      },
    };
  }

  async loginOfShop(caller: Caller, merchant: string): Promise<LoginRecipe<Token>> {
    const id = linkedShopId(this.credentialId(caller), merchant);
    const [shop] = await this.database.read((session) => session.findBy(LinkedShop, 'id', [id]));
    if (!shop) throw mustRelink('no grant covers it');
    return this.login(caller, shop.grantId);
  }

  shopsAfter(config: AppConfig, after: string | undefined, limit: number): Promise<LinkedShop[]> {
    return this.database.read((session) =>
      session.select(LinkedShop, 'WHERE credentialId = ? AND id > ? ORDER BY id LIMIT ?', [
        this.credentialId(config),
        after ?? '',
        limit,
      ]),
    );
  }

  /** With its tokens and its shops. */
  async remove(session: Session, { id, credentialId }: GrantRow): Promise<void> {
    await session.manager.delete(LinkedShop, { grantId: id });
    await session.delete(LoginRow, [this.vault.digest(credentialId, loginName(id))]);
    await session.delete(GrantRow, [id]);
  }

  /** Nothing may come between iFood's reply and the return, which has the new token stored. */
  private async refresh(caller: Caller, id: string, previous: Token): Promise<Grant<Token>> {
    const { refreshToken = '' } = previous;
    const digest = this.vault.digest(refreshToken);
    const [grant] = await this.database.read((session) => session.findBy(GrantRow, 'id', [id]));
    if (grant?.refusedToken === digest && clock.now() < grant.refusedAt + BELIEVE_REFUSAL_MS) {
      throw mustRelink(LOST);
    }
    if (grant?.refusedToken) await this.noteRefusal(id, null);

    const reply = await askForToken(caller, { grantType: 'refresh_token', refreshToken });
    if (!isRefusal(reply)) return readToken(reply, previous);
    if (!/refresh.?token|invalid.grant/i.test(errorText(reply))) {
      throw fail(`iFood refused to renew the shop's grant with HTTP ${reply.status}`);
    }
    await this.noteRefusal(id, digest);
    throw mustRelink(LOST);
  }

  private noteRefusal(id: string, refusedToken: string | null): Promise<void> {
    const change = { id, refusedToken, refusedAt: clock.now() };
    return this.database.transaction((session) =>
      session.update(GrantRow, [change], ['refusedToken', 'refusedAt']),
    );
  }

  private credentialId(config: AppConfig): string {
    return this.vault.digest(credentialOf(config));
  }
}
