import { clock, DAY_MS, HOUR_MS, TaskEnd } from '@catraca/connector-kit';
import { Database, Loop, Platform, type Session } from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { Connection } from '../../../connections/connection.entities.js';
import { Profiles, type Profile } from '../../../connections/profiles.js';
import { UnreadableSecret } from '../../../connections/vault.js';
import type { Settings } from '../settings.js';
import { GrantRow, LinkedShop } from '../tables.js';
import { endsInRelink } from '../tokens.js';
import { Callers } from './callers.js';
import { Grants } from './grants.js';
import { keepAliveMs, shopsOf, storeShops } from './list-shops.js';

const DUTY = 'sync:ifood-grants';
const REFRESH_TOKEN_LIFE_MS = 168 * HOUR_MS;
const GIVE_UP_LISTING_MS = DAY_MS;
const LONGEST_RETRY_MS = 10 * 60_000;
/** Outlasts a full window of iFood's limits. */
const MAX_WAIT_MS = 65_000;

/**
 * Sees to grants between jobs, one at a time: renews them before iFood ends them for being idle,
 * lists the shops of new ones, and removes those that serve nothing.
 */
@Injectable()
export class Keeper {
  readonly loop: Loop;

  constructor(
    private readonly platform: Platform,
    private readonly database: Database,
    private readonly profiles: Profiles,
    private readonly callers: Callers,
    private readonly grants: Grants,
  ) {
    this.loop = new Loop({
      name: DUTY,
      log: platform.log,
      intervalMs: 2000,
      step: async (stopping) =>
        (await database.read((session) => this.firstDue(session))) &&
        platform.locks.runAlone(DUTY, () => this.step(stopping)),
    });
  }

  /** A grant outlives its last connection for as long as its token would, in case one comes back. */
  private async firstDue(session: Session): Promise<GrantRow | undefined> {
    const working = `SELECT credentialId FROM ${session.table(Connection)} WHERE pausedBecause IS NULL`;
    const [grant] = await session.select(
      GrantRow,
      `WHERE dueAt <= ? AND (dueAt <= ? OR credentialId IN (${working})) ORDER BY dueAt LIMIT 1`,
      [clock.now(), clock.now() - REFRESH_TOKEN_LIFE_MS],
    );
    return grant;
  }

  private async step(stopping: AbortSignal): Promise<boolean> {
    const due = await this.database.read(async (session) => {
      const grant = await this.firstDue(session);
      if (!grant) return undefined;
      const connections = await session.findBy(Connection, 'credentialId', [grant.credentialId]);
      const profiles = await this.profiles.of(session, connections);
      const profile = profiles.find((it) => it.connection.pausedBecause === null) ?? profiles[0];
      const hasShops = await session.manager.existsBy(LinkedShop, { grantId: grant.id });
      return { grant, profile: hasShops || !grant.isListed ? profile : undefined };
    });
    if (!due) return false;

    const { grant, profile } = due;
    const dueInMs = profile && (await this.tend(grant, profile, stopping));
    await this.database.transaction((session) =>
      dueInMs === undefined
        ? this.grants.remove(session, grant)
        : session.update(GrantRow, [{ id: grant.id, dueAt: clock.now() + dueInMs }], ['dueAt']),
    );
    return true;
  }

  /** Returns how soon the grant needs seeing to again, or nothing if it is of no more use. */
  private async tend(
    grant: GrantRow,
    profile: Profile,
    signal: AbortSignal,
  ): Promise<number | undefined> {
    const usualMs = keepAliveMs(profile.connection.settings as Settings);
    const ageMs = clock.now() - grant.createdAt;
    const retryMs = Math.min(usualMs, LONGEST_RETRY_MS, 1000 + ageMs);
    try {
      const priority = grant.isListed ? -10 : 100;
      const caller = this.callers.for(profile, { priority, maxWaitMs: MAX_WAIT_MS, signal });
      const login = this.grants.login(caller, grant.id);
      await caller.login(login);
      if (grant.isListed) return usualMs;

      const shops = await shopsOf(caller, login);
      if (shops.length === 0) return ageMs < GIVE_UP_LISTING_MS ? retryMs : undefined;
      await storeShops(this.database, profile.connection, grant, shops);
      return usualMs;
    } catch (error) {
      if (endsInRelink(error)) return grant.isListed ? usualMs : undefined;
      if (signal.aborted) return 0;
      if (!(error instanceof TaskEnd || error instanceof UnreadableSecret)) throw error;
      const outcome = error instanceof TaskEnd ? error.outcome : error.name;
      this.platform.log.warn({ grant: grant.id, outcome }, 'an iFood grant will be tried again');
      return retryMs;
    }
  }
}
