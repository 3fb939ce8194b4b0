import { DEFAULT_ACCOUNT, TaskEnd } from '@catraca/connector-kit';
import { Background, clock, Database, MINUTE_MS, Platform, type Session } from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { Clients } from '../calls/clients.js';
import { LeaseGrace } from '../calls/lease-grace.js';
import { redact } from '../calls/redact.js';
import { Connection } from '../connections/connection.entities.js';
import { Setups, type Setup } from '../connections/setups.js';
import { Connectors } from '../connections/registry.js';
import { Contexts } from './contexts.js';
import { StateRow } from './state.entity.js';

const PRIORITY = -10;
/** Outlasts a limit's usual window of a minute. */
const LONGEST_SLEEP_MS = 65_000;
const LONGEST_RETRY_MS = 10 * MINUTE_MS;

/** An entry that this replica has leased. */
interface Held {
  entry: StateRow;
  setup: Setup;
  leaseEndsAt: number;
}

/** The connections that can see to an entry, given SQL for its connector and its owner. */
const ableConnections = (connector: string, owner: string): string =>
  `c WHERE c.connector = ${connector} AND ${owner} IN (c.id, c.credentialId) ` +
  'AND c.name IS NOT NULL AND c.pausedBecause IS NULL';

async function firstDue(session: Session, cutoff: number): Promise<StateRow | undefined> {
  const able = `SELECT 1 FROM ${session.table(Connection)} ${ableConnections('s.connector', 's.ownerId')}`;
  const clauses = `s WHERE dueAt <= ? AND heldUntil <= ? AND EXISTS (${able}) ORDER BY dueAt LIMIT 1`;
  return (await session.select(StateRow, clauses, [clock.now(), cutoff]))[0];
}

/** Runs connectors' upkeep for the entries that are due, one at a time, each under a lease. */
@Injectable()
export class UpkeepRunner {
  constructor(
    private readonly platform: Platform,
    private readonly database: Database,
    private readonly setups: Setups,
    private readonly clients: Clients,
    private readonly contexts: Contexts,
    private readonly grace: LeaseGrace,
    connectors: Connectors,
    background: Background,
  ) {
    if (!connectors.all.some(({ upkeep }) => upkeep)) return;
    background.repeat('sync:upkeep', 2000, (stopping) => this.step(stopping));
  }

  private async step(stopping: AbortSignal): Promise<boolean> {
    const due = await this.database.read((session) => firstDue(session, this.grace.cutoff()));
    if (!due) return false;
    const startedAt = clock.now();
    const held = await this.database.transaction((session) => this.claim(session, due.id));
    if (!held) return true;

    let renewal = Promise.resolve();
    const heartbeat = setInterval(() => {
      renewal = renewal.then(() => this.renew(held)).catch(() => undefined);
    }, this.platform.settings.leaseMs / 3);
    const notBefore = await this.run(held, stopping).finally(() => clearInterval(heartbeat));
    await renewal;

    // An entry that is still due waits the longer, the longer it has gone unchanged.
    const delayMs = Math.min(LONGEST_RETRY_MS, 1000 + startedAt - held.entry.updatedAt);
    const retryAt = stopping.aborted ? startedAt : Math.max(notBefore, clock.now() + delayMs);
    await this.database.transaction((session) =>
      session.run(
        `UPDATE ${session.table(StateRow)} SET heldUntil = 0, ` +
          'dueAt = CASE WHEN dueAt <= ? THEN ? ELSE dueAt END WHERE id = ? AND heldUntil = ?',
        [startedAt, Math.ceil(retryAt), due.id, held.leaseEndsAt],
      ),
    );
    return true;
  }

  private async claim(session: Session, id: string): Promise<Held | undefined> {
    const [entry] = await session.lock(StateRow, [id]);
    if (!entry || Math.max(entry.dueAt ?? Infinity, entry.heldUntil) > clock.now())
      return undefined;
    const able = `${ableConnections('?', '?')} ORDER BY id LIMIT 1`;
    const connections = await session.select(Connection, able, [entry.connector, entry.ownerId]);
    const [setup] = await this.setups.of(session, connections);
    if (!setup) return undefined;
    const leaseEndsAt = clock.now() + this.platform.settings.leaseMs;
    await session.update(StateRow, [{ id, heldUntil: leaseEndsAt }], ['heldUntil']);
    return { entry, setup, leaseEndsAt };
  }

  /** A lease that another replica has taken stays lost. One whose entry was deleted does too. */
  private async renew(held: Held): Promise<void> {
    const heldUntil = clock.now() + this.platform.settings.leaseMs;
    const own = { id: held.entry.id, heldUntil: held.leaseEndsAt };
    const { affected } = await this.database.transaction(({ manager }) =>
      manager.update(StateRow, own, { heldUntil }),
    );
    if (affected === 1) held.leaseEndsAt = heldUntil;
  }

  /** Returns the end of the wait that the connector asked for, or else 0. */
  private async run(held: Held, stop: AbortSignal): Promise<number> {
    const { entry, setup } = held;
    const { id, connector, collection, name: key } = entry;
    const upkeep = setup.connector.upkeep?.find((it) => it.collection.name === collection);
    if (!upkeep) return 0;
    const terms = {
      id,
      setup,
      account: DEFAULT_ACCOUNT,
      priority: PRIORITY,
      stop,
      lease: held,
      longestSleepMs: LONGEST_SLEEP_MS,
    };
    const http = this.clients.open(terms);
    try {
      const context = this.contexts.forAction(setup, http, { requester: 'upkeep' });
      const value = await context.state(upkeep.collection).get(key);
      if (value === undefined) return 0;
      terms.priority = upkeep.priority?.(value) ?? PRIORITY;
      await upkeep.run(context, key, value);
      return 0;
    } catch (error) {
      const outcome = error instanceof TaskEnd ? error.outcome : undefined;
      if (outcome) await http.conclude(outcome);
      if (outcome?.kind === 'wait') return outcome.until;
      const cause = redact(
        outcome && 'cause' in outcome ? outcome.cause : String(error),
        http.secrets,
      );
      this.platform.log.warn({ connector, collection, cause }, 'upkeep will be tried again');
      return 0;
    } finally {
      await http.freeSlot();
    }
  }
}
