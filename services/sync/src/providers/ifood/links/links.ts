import {
  badCredentials,
  busy,
  clock,
  isoTime,
  newId,
  notFound,
  Problem,
  readShape,
  TaskEnd,
  z,
  type Grant,
} from '@catraca/connector-kit';
import { Database } from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { Profiles, type Profile } from '../../../connections/profiles.js';
import { UnreadableSecret, Vault } from '../../../connections/vault.js';
import { findIfoodConnection } from '../find-connection.js';
import { GrantRow } from '../tables.js';
import { askForToken, isRefusal, postForm, readToken, type Caller, type Token } from '../tokens.js';
import { Callers } from './callers.js';
import { Grants } from './grants.js';
import type { LinkCode, LinkResult } from './link.schemas.js';
import { shopsOf, storeShops } from './list-shops.js';

/** A person is waiting, with a code that lasts five minutes. */
const PATIENCE = { priority: 100, maxWaitMs: 20_000 };
/** The owner may enter the link code in its last second, and its answer lasts a while more. */
const GRACE_MS = 15 * 60_000;

const userCodeSchema = z.object({
  userCode: z.string().min(1),
  authorizationCodeVerifier: z.string().min(1).max(4096),
  verificationUrl: z.string(),
  verificationUrlComplete: z.string().nullish(),
  expiresIn: z.coerce.number().positive().max(86_400).catch(600),
});

function asProblem(error: unknown): unknown {
  if (error instanceof UnreadableSecret) return new Problem(422, 'bad_credentials', error.message);
  if (!(error instanceof TaskEnd)) return error;
  const { outcome } = error;
  if (!('cause' in outcome)) return busy('overloaded');
  return outcome.kind === 'bad-credentials'
    ? new Problem(422, 'bad_credentials', `${outcome.cause}.`)
    : new Problem(502, 'provider_failed', `${outcome.cause}.`);
}

async function exchange(caller: Caller, code: string, verifier: string): Promise<Grant<Token>> {
  const reply = await askForToken(caller, {
    grantType: 'authorization_code',
    authorizationCode: code,
    authorizationCodeVerifier: verifier,
  });
  if (!isRefusal(reply)) return readToken(reply);
  const message = 'iFood refused the code: it is mistyped, used, expired, or for another link.';
  throw new Problem(422, 'authorization_refused', message);
}

/** The two steps by which an owner lets a distributed application read their shops. */
@Injectable()
export class Links {
  constructor(
    private readonly database: Database,
    private readonly profiles: Profiles,
    private readonly vault: Vault,
    private readonly callers: Callers,
    private readonly grants: Grants,
  ) {}

  begin(name: string): Promise<LinkCode> {
    return this.asApplication(name, async (caller, { budget }) => {
      const reply = await postForm(caller, 'userCode', {});
      if (isRefusal(reply)) {
        throw badCredentials(`iFood gave this client id no link code (HTTP ${reply.status})`);
      }
      const link = readShape(reply, userCodeSchema);
      const id = newId();
      const expiresAt = clock.now() + Math.floor(link.expiresIn * 1000);
      const grant: GrantRow = {
        id,
        credentialId: budget.credentialId,
        sealedVerifier: this.vault.seal(id, link.authorizationCodeVerifier),
        isListed: false,
        refusedToken: null,
        refusedAt: 0,
        createdAt: clock.now(),
        dueAt: expiresAt + GRACE_MS,
      };
      await this.database.transaction((session) => session.insert(GrantRow, [grant]));
      return {
        id,
        userCode: link.userCode,
        verificationUrl: link.verificationUrlComplete ?? link.verificationUrl,
        expiresAt: isoTime(expiresAt),
      };
    });
  }

  /** Safe to repeat: once the grant has a token, the code is not sent again. */
  complete(name: string, id: string, code: string): Promise<LinkResult> {
    return this.asApplication(name, async (caller, { connection }) => {
      const [grant] = await this.database.read((session) => session.findBy(GrantRow, 'id', [id]));
      if (grant?.credentialId !== connection.credentialId) throw notFound('link');
      const verifier = this.vault.open<string>(id, grant.sealedVerifier);
      const login = this.grants.login(caller, id, () => exchange(caller, code, verifier));
      await caller.login(login);

      // The grant is stored by now. If its shops cannot be listed at once, the keeper does it.
      const shops = await shopsOf(caller, login).catch((error: unknown) => {
        if (error instanceof TaskEnd && !grant.isListed) return [];
        throw error;
      });
      if (shops.length > 0) await storeShops(this.database, connection, grant, shops);
      else {
        await this.database.transaction((session) =>
          session.update(GrantRow, [{ id, dueAt: clock.now() }], ['dueAt']),
        );
      }
      return { id, status: shops.length > 0 ? 'linked' : 'listing', shops };
    });
  }

  private async asApplication<Result>(
    name: string,
    work: (caller: Caller, profile: Profile) => Promise<Result>,
  ): Promise<Result> {
    const profile = await this.database.read(async (session) => {
      const connection = await findIfoodConnection(session, name);
      if (connection.settings.authorization !== 'distributed') {
        const message = "A centralised application is given its shops in iFood's own portal.";
        throw new Problem(409, 'not_distributed', message);
      }
      return this.profiles.one(session, connection);
    });
    try {
      return await work(this.callers.for(profile, PATIENCE), profile);
    } catch (error) {
      throw asProblem(error);
    }
  }
}
