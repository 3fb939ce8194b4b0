import { createHmac } from 'node:crypto';
import { changeRetention, DEFAULT_RETENTION_DAYS, readRetentionDays } from '@catraca/events';
import {
  clock,
  DAY_MS,
  message,
  Problem,
  type Credential,
  type Database,
  type Platform,
  type Session,
} from '@catraca/platform';
import { z } from 'zod';
import { AuditEntry } from '../audit/audit-entry.entity.js';
import { audit } from '../audit/audit.js';
import { Student } from '../campus/students/student.entity.js';
import { Visit } from '../campus/visits/visit.entity.js';
import { RefusedScan } from '../door/refusals/refused-scan.entity.js';
import { ScanFact } from '../door/scan.entities.js';

type Expired = Record<'visits' | 'refusals' | 'students' | 'auditEntries', number>;

/** A student who is suspended is kept, or the next import would bring them back active. */
export const HAS_LEFT = 'NOT active AND (suspendedAt IS NULL OR suspensionPresumed)';

/** Each follows `FROM`, and takes the cutoff for every `?`. */
function expiredRows(session: Session): Record<keyof Expired, string> {
  const students = session.table(Student);
  const laterScans = `SELECT 1 FROM ${session.table(ScanFact)} WHERE studentId = ${students}.id AND scannedAt >= ?`;
  return {
    visits: `${session.table(Visit)} WHERE studentId IS NOT NULL AND checkedInAt < ?`,
    refusals: `${session.table(RefusedScan)} WHERE studentId IS NOT NULL AND refusedAt < ?`,
    students: `${students} WHERE ${HAS_LEFT} AND updatedAt < ? AND NOT EXISTS (${laterScans})`,
    auditEntries: `${session.table(AuditEntry)} WHERE at < ?`,
  };
}

function queryExpired<Row>(session: Session, sql: string, cutoff: number): Promise<Row[]> {
  const values = [...sql.matchAll(/\?/g)].map(() => cutoff);
  return session.query<Row>(sql, values);
}

/** What retention would remove, were its period to begin at `cutoff`. */
async function countExpired(session: Session, cutoff: number): Promise<Expired> {
  const counts = Object.entries(expiredRows(session)).map(
    ([name, rows]) => `(SELECT COUNT(*) FROM ${rows}) AS ${name}`,
  );
  const [expired] = await queryExpired(session, `SELECT ${counts.join()}`, cutoff);
  return expired as Expired;
}

async function isNothingExpired(session: Session, cutoff: number): Promise<boolean> {
  for (const rows of Object.values(expiredRows(session))) {
    const found = await queryExpired(session, `SELECT 1 FROM ${rows} LIMIT 1`, cutoff);
    if (found.length > 0) return false;
  }
  return true;
}

export const stateSchema = z
  .object({
    days: z
      .int()
      .nullable()
      .describe('The period in force. While it is null, check-in removes nothing.'),
    pending: z
      .object({
        days: z.int(),
        removes: z
          .object({ visits: z.int(), refusals: z.int(), students: z.int() })
          .describe(
            'Visits and refusals that lose their student now, and students who are deleted.',
          ),
        auditEntries: z.int().describe('Entries of the audit trail that are deleted now.'),
        code: z.string().describe('Confirms it, until midnight UTC.'),
      })
      .nullable()
      .describe('A CATRACA_RETENTION_DAYS that waits for a confirmation.'),
  })
  .meta({ id: 'Retention' });
export type RetentionState = z.infer<typeof stateSchema>;

/** Decides when `CATRACA_RETENTION_DAYS` takes effect, so that a typo in it removes nothing. */
export class RetentionChange {
  readonly wantedDays: number;
  private readonly codeKey: Buffer;
  private isSettled = false;

  constructor(
    platform: Platform,
    private readonly database: Database,
  ) {
    this.wantedDays = platform.settings.retentionMs / DAY_MS;
    this.codeKey = platform.deriveKey('retention');
  }

  /** Undefined while no period is recorded yet, and the wanted one waits for a confirmation. */
  async daysInForce(): Promise<number | undefined> {
    // Once only, or a replica that still has the old setting would keep undoing a confirmation.
    if (!this.isSettled) {
      await this.database.transaction(async (session) => {
        if (await this.isHarmless(session)) await changeRetention(session, this.wantedDays);
      });
      this.isSettled = true;
    }
    const days = await this.database.read(readRetentionDays);
    return days && Math.max(days, this.wantedDays);
  }

  async state(): Promise<RetentionState> {
    const days = (await this.daysInForce()) ?? null;
    if (days === this.wantedDays) return { days, pending: null };
    const { auditEntries, ...removes } = await this.database.read((session) =>
      countExpired(session, this.cutoff()),
    );
    return {
      days,
      pending: { days: this.wantedDays, removes, auditEntries, code: this.code(days) },
    };
  }

  async confirm(code: string, caller: Credential): Promise<RetentionState> {
    const days = (await this.daysInForce()) ?? null;
    if (days !== this.wantedDays) {
      if (code !== this.code(days)) {
        throw new Problem(
          409,
          'stale_confirmation',
          "This is not today's code for this period. Look at the count again.",
        );
      }
      await this.database.transaction(async (session) => {
        await changeRetention(session, this.wantedDays);
        await audit(session, caller, {
          action: message('retention.shortened', 'Confirmed a shorter retention period'),
          subject: { type: 'retention' },
          before: { days },
          after: { days: this.wantedDays },
        });
      });
    }
    return { days: this.wantedDays, pending: null };
  }

  /** Whether it needs no confirmation. A shorter period needs one as soon as there is any data. */
  private async isHarmless(session: Session): Promise<boolean> {
    const days = await readRetentionDays(session);
    if (days !== undefined && this.wantedDays >= days) return this.wantedDays > days;
    const isUsualStart = days === undefined && this.wantedDays >= DEFAULT_RETENTION_DAYS;
    return isNothingExpired(session, isUsualStart ? this.cutoff() : Number.MAX_SAFE_INTEGER);
  }

  private cutoff(): number {
    return clock.now() - this.wantedDays * DAY_MS;
  }

  /** The confirmation code. It expires at midnight UTC, because the count shown with it grows daily. */
  private code(days: number | null): string {
    const change = JSON.stringify([days, this.wantedDays, Math.floor(clock.now() / DAY_MS)]);
    return createHmac('sha256', this.codeKey).update(change).digest('hex').slice(0, 8);
  }
}
