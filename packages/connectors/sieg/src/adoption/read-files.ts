import { hash } from 'node:crypto';
import { join } from 'node:path';
import {
  done,
  groupBy,
  message,
  type Attachment,
  type Done,
  type NewFile,
  type NewRecord,
  type NewTask,
  type Rejection,
} from '@catraca/connector-kit';
import { cancellationName, onceIn } from '../archive/filing.js';
import { notWaiting } from '../archive/office-files.js';
import { companiesOf, type Company } from '../companies/company.js';
import { monthOfDate } from '../months.js';
import { rolesOf } from '../roles.js';
import type { SiegTask } from '../settings.js';
import { ArchiveReader, shownPath, whyUnread } from './disk.js';
import { HAS_FOUND, type FoundDocument } from './found.js';
import { recognise, type Recognised } from './recognise.js';

/** A ZIP holds many, so a task that has met this many leaves its other files to the next. */
const XMLS_PER_TASK = 500;
/** Marks the files that the importer has had by the user's word, which a later adoption may correct. */
const BY_ADOPTION = 'adoption';

export const topicOf = ({ job }: SiegTask): string => `adoption ${job.id}`;

export function filesTask(folder: string, names: string[]): NewTask {
  const first = join(folder, names[0] ?? '');
  const path = shownPath(first);
  const label = message('sieg_task_files', `files from ${path} on`, { path });
  return { step: 'readFiles', params: { folder, names }, key: first, label };
}

/** What one task has found. The same document is often in several files, so it is kept by key. */
class Findings {
  readonly cancellations = new Map<string, NewRecord>();
  readonly documents = new Map<string, NewRecord & { account: string }>();
  readonly imported: NewFile[] = [];
  readonly later: NewFile[] = [];
  /** Also of later months, but for the importer only if their company becomes a client. */
  readonly laterOfOthers: NewFile[] = [];
  readonly counts: Record<string, number> = {};

  constructor(
    private readonly task: SiegTask,
    private readonly companies: Company[],
  ) {}

  count(name: 'imported' | 'later' | 'ofOthers' | 'ofOtherKinds'): void {
    this.counts[`files.${name}`] = (this.counts[`files.${name}`] ?? 0) + 1;
  }

  add(file: Recognised | undefined, path: string): void {
    if (!file) return this.count('ofOtherKinds');
    const { importDir, cancelledDir } = this.task.settings;
    const { accessKey: key, type, month, bytes } = file;
    const found = { path, sha256: hash('sha256', bytes), type, month };
    if (file.isEvent) {
      const name = cancellationName(key);
      this.cancellations.set(name, { kind: 'found', key: name, data: found });
      return this.handOver(file, onceIn(cancelledDir, name, bytes));
    }
    const parties = new Set(Object.values(file));
    const owners = this.companies
      .filter(({ taxId }) => parties.has(taxId))
      .map(({ id, taxId }) => ({ account: id, roles: rolesOf(taxId, type, file) }))
      .filter(({ roles }) => roles.length > 0);
    const copies = onceIn(importDir, key, bytes);
    if (owners.length === 0) {
      (this.isLater(file) ? this.laterOfOthers : this.imported).push(...copies);
      return this.count('ofOthers');
    }
    for (const { account, roles } of owners) {
      const data: FoundDocument = { ...found, roles };
      this.documents.set(`${account} ${key}`, { account, kind: 'found', key, data });
    }
    this.handOver(file, copies);
  }

  /** A cancellation goes by its own date, which may be months after its document's. */
  private isLater({ issueDate }: Recognised): boolean {
    return (monthOfDate(issueDate) ?? '') > (this.task.input.importedUntil ?? '');
  }

  private handOver(file: Recognised, copies: NewFile[]): void {
    const when = this.isLater(file) ? 'later' : 'imported';
    this.count(when);
    this[when].push(...copies);
  }
}

async function deliver(task: SiegTask, findings: Findings): Promise<Attachment[]> {
  const { imported, later, laterOfOthers } = findings;
  const { files } = task;
  await files.markDelivered(imported, BY_ADOPTION);
  await files.unmarkDelivered([...later, ...laterOfOthers], BY_ADOPTION);
  return files.write(topicOf(task), await notWaiting(task, later));
}

export async function readFiles(
  task: SiegTask,
  { folder, names }: { folder: string; names: string[] },
): Promise<Done> {
  const reader = new ArchiveReader(task.settings);
  const findings = new Findings(task, await companiesOf(task.stored));
  const rejected: Rejection[] = [];
  let [filesRead, xmlsRead] = [0, 0];
  for (const name of names) {
    if (xmlsRead >= XMLS_PER_TASK) break;
    filesRead += 1;
    const path = join(folder, name);
    const reject = (error: unknown, suffix = ''): undefined =>
      void rejected.push({ label: shownPath(path) + suffix, cause: whyUnread(error) });
    const xmls = await reader.xmlsIn(path).catch(reject);
    if (xmls?.length === 0) findings.count('ofOtherKinds');
    for (const [index, xml] of xmls?.entries() ?? []) {
      xmlsRead += 1;
      try {
        findings.add(recognise(xml, path), path);
      } catch (error) {
        reject(error, xmls?.length === 1 ? '' : ` #${index + 1}`);
      }
    }
  }

  // A task stores records only in its own account.
  const byAccount = groupBy([...findings.documents.values()], ({ account }) => account);
  const label = message('sieg_task_remember', 'list of the files found');
  const rest = names.slice(filesRead);
  return done({
    records: [...findings.cancellations.values()],
    next: [
      ...[...byAccount].map(([account, params]) => ({ step: 'remember', account, params, label })),
      ...(rest.length > 0 ? [filesTask(folder, rest)] : []),
    ],
    attachments: await deliver(task, findings),
    rejected,
    counts: findings.counts,
  });
}

export function remember(_: SiegTask, found: NewRecord[]): Done {
  const records = found.map(({ kind, key, data }) => ({ kind, key, data }));
  return done({ records, remember: { [HAS_FOUND]: true } });
}
