import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { Controller, Delete, Inject, Param, Post } from '@nestjs/common';
import { z } from 'zod';
import { Allow } from '../access/roles.js';
import type { Database } from '../database/database.js';
import type { Session } from '../database/session.js';
import { Replies } from '../http/api-reference.js';
import { notFound, Problem } from '../http/problem.js';
import { newId } from '../new-id.js';
import { Platform } from '../platform.js';
import { secretFingerprint } from './secret-fingerprint.js';

const LEASE_MS = 60_000;
const SQLITE_CHECKPOINT_PAGES = 1000;

const holdSchema = z.object({
  id: z.string(),
  dataDir: z.string(),
  secretFingerprint: z.string(),
  leaseMs: z.int().describe('It ends by itself unless it is renewed within this time.'),
});
export type Hold = z.infer<typeof holdSchema>;

/** Moves all that is committed from SQLite's write-ahead log into its main file. */
export async function checkpoint({ manager }: Session): Promise<void> {
  await manager.query('PRAGMA wal_checkpoint(TRUNCATE)');
}

/** Waits until no database is in a transaction, and keeps them all so while `work` runs. */
function withAllIdle(
  [database, ...rest]: Database[],
  work: (sessions: Session[]) => Promise<void>,
  sessions: Session[] = [],
): Promise<void> {
  if (!database) return work(sessions);
  return database.read((session) => withAllIdle(rest, work, [...sessions, session]));
}

/** Injects the databases of all the services in this process. */
export const ALL_DATABASES = Symbol('databases');

/**
 * The server's half of `catraca backup`. It keeps the embedded databases' main files as they all were
 * at one moment, while commits go on in their logs. No file or secret leaves by HTTP, and another
 * process has to do the copying: closing a file here would drop SQLite's lock on it.
 */
@Controller('backup/holds')
export class HoldsController {
  private current: { id: string; lease: NodeJS.Timeout } | undefined;

  constructor(
    private readonly platform: Platform,
    @Inject(ALL_DATABASES) private readonly databases: Database[],
  ) {}

  /** Replaces any earlier hold, whose holder gets a 404 when it next renews or ends it. */
  @Post()
  @Allow('admin')
  @Replies(201, 'Keep the embedded database files still, for catraca backup', holdSchema)
  async begin(): Promise<Hold> {
    const { databaseUrl, dataDir, secret } = this.platform.settings;
    if (databaseUrl) throw new Problem(409, 'not_embedded', 'The data is in MySQL. Dump it there.');
    const id = newId();
    await withAllIdle(this.databases, async (sessions) => {
      clearTimeout(this.current?.lease);
      const lapse = (): void => void this.end(id).catch(() => undefined);
      this.current = { id, lease: setTimeout(lapse, LEASE_MS).unref() };
      for (const session of sessions) {
        await checkpoint(session);
        await session.manager.query('PRAGMA wal_autocheckpoint = 0');
        const log = await stat(join(dataDir, `${session.service}.db-wal`));
        if (log.size > 0) throw new Error(`The log of ${session.service} could not be emptied`);
      }
    });
    return { id, dataDir, secretFingerprint: secretFingerprint(secret), leaseMs: LEASE_MS };
  }

  @Post(':id/renew')
  @Allow('admin')
  @Replies(204, 'Renew a hold')
  renew(@Param('id') id: string): void {
    this.leaseOf(id).refresh();
  }

  /** Succeeds only if the files have not changed since the hold began. */
  @Delete(':id')
  @Allow('admin')
  @Replies(204, 'End a hold. After a 404, what was copied under it cannot be trusted')
  end(@Param('id') id: string): Promise<void> {
    return withAllIdle(this.databases, async (sessions) => {
      clearTimeout(this.leaseOf(id));
      this.current = undefined;
      for (const { manager } of sessions) {
        await manager.query(`PRAGMA wal_autocheckpoint = ${SQLITE_CHECKPOINT_PAGES}`);
      }
    });
  }

  private leaseOf(id: string): NodeJS.Timeout {
    if (this.current?.id !== id) throw notFound('hold');
    return this.current.lease;
  }
}
