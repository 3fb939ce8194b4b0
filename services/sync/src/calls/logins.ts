import { TaskEnd, wait, type Grant, type Login, type LoginRecipe } from '@catraca/connector-kit';
import { clock, Database, outlastOutage, pause, Platform, type Session } from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { Column, Entity, PrimaryColumn, VersionColumn } from 'typeorm';
import { Vault } from '../connections/vault.js';
import { LeaseGrace } from './lease-grace.js';

/** How a login that another replica is making is waited for. */
const POLL_MS = 100;
const MAX_POLLS = 20;

@Entity('logins')
export class LoginRow {
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') credentialId!: string;
  @Column('text', { nullable: true }) sealed!: string | null;
  @Column('bigint') renewAt!: number;
  /** The latest time at which a login may have reached the provider. */
  @Column('bigint') attemptedAt!: number;
  @Column('bigint') claimedUntil!: number;
  /** How many logins have been stored. */
  @VersionColumn() version!: number;
}

/** `wasFound`: read from the database, and not made by this process. */
type Known = Grant<unknown> & { version: number; wasFound?: boolean };

interface Need {
  id: string;
  credentialId: string;
  recipe: LoginRecipe<unknown>;
  /** Any version above this one will do. */
  refusedVersion: number;
}

const serves = (login: Omit<Known, 'value'>, need: Need): boolean =>
  login.version > need.refusedVersion && login.renewAt > clock.now();

/** A credential's logins, shared by all tasks and replicas. A login is claimed in SQL, then made. */
@Injectable()
export class Logins {
  private readonly known = new LRUCache<string, Known>({ max: 10_000 });
  private readonly underWay = new Map<string, Promise<Known>>();
  private readonly leaseMs: number;

  constructor(
    platform: Platform,
    private readonly database: Database,
    private readonly vault: Vault,
    private readonly grace: LeaseGrace,
  ) {
    this.leaseMs = platform.settings.leaseMs;
  }

  /** The `login` of one task. */
  forTask(credentialId: string): Login {
    const lastVersions = new Map<string, number>();
    return async <Value>(recipe: LoginRecipe<Value>, { renew } = { renew: false }) => {
      const id = this.vault.digest(recipe.issuer ?? credentialId, recipe.name);
      const refusedVersion = renew ? (lastVersions.get(id) ?? 0) : 0;
      const login = await this.obtain({ id, credentialId, recipe, refusedVersion });
      // Another replica's login may have lapsed too, so the task starts again with a renewal in hand.
      if (renew && login.wasFound) throw wait(clock.now(), 'login');
      lastVersions.set(id, login.version);
      return login.value as Value;
    };
  }

  /** Deletes the logins that a credential has under these recipe names. */
  remove(session: Session, credentialId: string, names: string[]): Promise<void> {
    const ids = names.map((name) => this.vault.digest(credentialId, name));
    for (const id of ids) this.known.delete(id);
    return session.delete(LoginRow, ids);
  }

  private async obtain(need: Need): Promise<Known> {
    const known = this.known.get(need.id);
    if (known && serves(known, need)) return known;

    const shared = this.underWay.get(need.id);
    if (shared) {
      const login = await shared;
      return login.version > need.refusedVersion ? login : this.obtain(need);
    }
    const own = this.readOrMake(need).finally(() => this.underWay.delete(need.id));
    this.underWay.set(need.id, own);
    const login = await own;
    this.known.set(need.id, login);
    return login;
  }

  private async readOrMake(need: Need): Promise<Known> {
    for (let polls = 0; polls < MAX_POLLS; polls += 1) {
      const { row, isMine } = await this.database.transaction((it) => this.claim(it, need));
      const value = row.sealed === null ? undefined : this.vault.open(row.id, row.sealed);
      if (isMine) return this.make(need, row, value);
      const { renewAt, version } = row;
      if (serves(row, need)) return { value, renewAt, version, wasFound: true };
      await pause(POLL_MS);
    }
    throw wait(clock.now() + 1000, 'login');
  }

  private async claim(session: Session, need: Need): Promise<{ row: LoginRow; isMine: boolean }> {
    const { id, credentialId, recipe } = need;
    const times = { renewAt: 0, attemptedAt: 0, claimedUntil: 0 };
    const blank = { id, credentialId, sealed: null, version: 0, ...times };
    await session.insertMissing(LoginRow, [blank]);
    const [row = blank] = await session.lock(LoginRow, [id]);
    if (serves(row, need) || row.claimedUntil > this.grace.cutoff()) return { row, isMine: false };
    const allowedAt = row.attemptedAt + (recipe.minIntervalMs ?? 0);
    if (recipe.minIntervalMs && allowedAt > clock.now()) throw wait(allowedAt, 'login', 'job');
    await this.hold(session, row);
    return { row, isMine: true };
  }

  /** If this process dies, its login may have been made as late as the end of its claim. */
  private hold(session: Session, row: LoginRow): Promise<boolean> {
    const until = clock.now() + this.leaseMs;
    return this.change(session, row, { claimedUntil: until, attemptedAt: until });
  }

  private async make(
    { recipe, credentialId }: Need,
    row: LoginRow,
    previous: unknown,
  ): Promise<Known> {
    const { database } = this;
    let renewal: Promise<unknown> | undefined;
    const heartbeat = setInterval(() => {
      renewal = database.transaction((session) => this.hold(session, row)).catch(() => undefined);
    }, this.leaseMs / 3);
    const end = async (changes: Partial<LoginRow>): Promise<boolean> => {
      clearInterval(heartbeat);
      await renewal;
      const ending = { claimedUntil: 0, attemptedAt: clock.now(), ...changes };
      // A rotated token exists nowhere else, so it waits for the database.
      return outlastOutage(() => database.transaction((it) => this.change(it, row, ending)));
    };

    const grant = await recipe.perform(previous).catch(async (error: unknown) => {
      const wasPutOff = error instanceof TaskEnd && error.outcome.kind === 'wait';
      await end(wasPutOff ? { attemptedAt: row.attemptedAt } : {});
      throw error;
    });
    const version = row.version + 1;
    const sealed = this.vault.seal(row.id, grant.value);
    const renewAt = Math.floor(grant.renewAt);
    const isStored = await end({ credentialId, sealed, renewAt, version });
    if (!isStored) throw wait(clock.now(), 'login');
    return { ...grant, version };
  }

  /** Returns false, and changes nothing, if another login has been stored since `row` was read. */
  private async change(
    session: Session,
    { id, version }: LoginRow,
    changes: Partial<LoginRow>,
  ): Promise<boolean> {
    const values = { version, ...changes };
    const { affected } = await session.manager.update(LoginRow, { id, version }, values);
    return affected === 1;
  }
}
