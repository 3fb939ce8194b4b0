import type { Deed } from '@catraca/events';
import type { Credential, Database, Message, Session } from '@catraca/platform';
import { AuditEntry } from '../../audit/audit-entry.entity.js';
import { audit } from '../../audit/audit.js';
import { MOST_NAMED } from './import-kind.js';

type Counts = Record<'created' | 'updated' | 'deactivated' | 'rejected', number>;

/** `itemised` counts the changed rows that have an entry of their own. */
type Progress = Counts & { itemised: number; finished: boolean };

/** How the trail speaks of one kind of import. */
export interface ImportWords<Row> {
  action: Message;
  subject: string;
  deedOf(change: { before: Row; after: Row }): Deed;
}

/**
 * An import's entry in the audit trail. Each batch adds to it in its own transaction, so it is also
 * true of an import that stops half way. Only the first `MOST_NAMED` changed rows get entries too.
 */
export class ImportTrail<Row> {
  private constructor(
    private readonly database: Database,
    private readonly caller: Credential,
    private readonly words: ImportWords<Row>,
    private readonly id: string,
  ) {}

  static async begin<Row>(
    database: Database,
    caller: Credential,
    words: ImportWords<Row>,
  ): Promise<ImportTrail<Row>> {
    const counts = { created: 0, updated: 0, deactivated: 0, rejected: 0 };
    const after: Progress = { ...counts, itemised: 0, finished: false };
    const deed = { action: words.action, subject: { type: words.subject }, after };
    const [id = ''] = await database.transaction((session) => audit(session, caller, deed));
    return new ImportTrail(database, caller, words, id);
  }

  async add(
    session: Session,
    counts: Partial<Counts>,
    changes: { before: Row; after: Row }[],
  ): Promise<void> {
    if (!Object.values(counts).some(Boolean)) return;
    const after = await this.progress(session);
    const itemised = changes.slice(0, MOST_NAMED - after.itemised);
    after.itemised += itemised.length;
    for (const [name, count] of Object.entries(counts)) after[name as keyof Counts] += count;
    await session.update(AuditEntry, [{ id: this.id, after }], ['after']);
    const deeds = itemised.map((change) => this.words.deedOf(change));
    await audit(session, this.caller, deeds);
  }

  finish(rejected: number): Promise<void> {
    return this.database.transaction(async (session) => {
      const after = { ...(await this.progress(session)), rejected, finished: true };
      await session.update(AuditEntry, [{ id: this.id, after }], ['after']);
    });
  }

  /** Read back each time, because a transaction may run more than once. */
  private async progress(session: Session): Promise<Progress> {
    const [entry] = await session.findBy(AuditEntry, 'id', [this.id], ['after']);
    return entry?.after as Progress;
  }
}
