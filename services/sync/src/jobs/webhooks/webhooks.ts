import { backoffMs } from '@catraca/limiter';
import {
  Background,
  byId,
  clock,
  Database,
  HOUR_MS,
  Platform,
  type Session,
} from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { request } from 'undici';
import { Connection } from '../../connections/connection.entities.js';
import { isLive } from '../../connections/find-connection.js';
import type { Sealed } from '../../connections/setups.js';
import { Vault } from '../../connections/vault.js';
import { signedHeaders } from './signature.js';
import { WebhookCall } from './webhook-call.entity.js';

const TIMEOUT_MS = 10_000;
const CALLS_AT_ONCE = 20;
/** About a day in all. */
const ATTEMPTS = 36;
const BACKOFF = { baseMs: 1000, maxMs: HOUR_MS };

async function claimDue(session: Session): Promise<WebhookCall[]> {
  const now = clock.now();
  const clauses = `WHERE dueAt <= ? ORDER BY dueAt LIMIT ? ${session.dialect.lockClause('skip')}`;
  const calls = await session.select(WebhookCall, clauses, [now, CALLS_AT_ONCE]);
  const leased = calls.map((call) => ({ ...call, dueAt: now + 2 * TIMEOUT_MS }));
  await session.update(WebhookCall, leased, ['dueAt']);
  return leased;
}

/** Delivers at least once. A receiver drops repeats by `webhook-id`. */
@Injectable()
export class Webhooks {
  constructor(
    private readonly platform: Platform,
    private readonly database: Database,
    private readonly vault: Vault,
    background: Background,
  ) {
    background.repeat('sync:webhooks', 1000, () => this.step());
  }

  private async step(): Promise<boolean> {
    const calls = await this.database.transaction(claimDue);
    if (calls.length === 0) return false;
    const ids = calls.map(({ connectionId }) => connectionId);
    const connections = byId(await this.database.read((it) => it.findBy(Connection, 'id', ids)));
    await Promise.all(calls.map((call) => this.deliver(call, connections.get(call.connectionId))));
    return true;
  }

  private async deliver(call: WebhookCall, connection: Connection | undefined): Promise<void> {
    const attempts = call.attempts + 1;
    const cause = await this.post(call, connection).catch((error: Error) => error.name);
    const isOver = cause === undefined || attempts === ATTEMPTS;
    if (cause) {
      const line = { connection: connection?.name, cause, attempts };
      this.platform.log.warn(line, isOver ? 'webhook given up' : 'webhook failed');
    }
    const later = { id: call.id, attempts, dueAt: clock.now() + backoffMs(attempts, BACKOFF) };
    await this.database.transaction((session) =>
      isOver
        ? session.delete(WebhookCall, [call.id])
        : session.update(WebhookCall, [later], ['attempts', 'dueAt']),
    );
  }

  /** Returns why it failed, if it did. */
  private async post(
    call: WebhookCall,
    connection: Connection | undefined,
  ): Promise<string | undefined> {
    const webhook =
      isLive(connection) && this.vault.open<Sealed>(connection.id, connection.sealed).webhook;
    if (!webhook) return undefined;
    const { statusCode, body } = await request(webhook.url, {
      method: 'POST',
      headers: signedHeaders(call, webhook.secret),
      body: call.body,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    await body.dump();
    return statusCode < 300 ? undefined : `HTTP ${statusCode}`;
  }
}
