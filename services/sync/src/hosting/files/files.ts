import { mkdir } from 'node:fs/promises';
import { dirname, join, resolve, sep } from 'node:path';
import { naturalId, wait, type Attachment, type Files, type NewFile } from '@catraca/connector-kit';
import { chunks, clock, newId, outlastOutage, Platform } from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { attach } from '../attachments.js';
import type { Move } from './file.entities.js';
import { FileLedger } from './ledger.js';
import { FileSweeper } from './sweeper.js';
import * as disk from './disk.js';

const FILES_AT_ONCE = 16;
const DISK_FULL_WAIT_MS = 30_000;

type Staged = NewFile & Move;

function destinationOf({ root, path }: Pick<NewFile, 'root' | 'path'>): string {
  const destination = resolve(root, path);
  if (!destination.startsWith(join(root, sep))) throw new Error(`${path} is not inside ${root}`);
  return destination;
}

const stagingFolder = (root: string, batchId: string): string => join(root, `.staging-${batchId}`);

async function stage(files: Staged[], folders: string[]): Promise<void> {
  await disk.allEnded(folders.map((folder) => mkdir(folder, { recursive: true })));
  for (const some of chunks(files, FILES_AT_ONCE)) {
    await disk.allEnded(some.map(({ from, bytes }) => disk.writeDurably(from, bytes)));
  }
  // A staged file lost in a power cut would be mistaken for a delivered one.
  const toSync = files
    .filter(({ once }) => once)
    .flatMap(({ root, from }) => [root, dirname(from)]);
  await disk.allEnded([...new Set(toSync)].map(disk.syncFolder));
  await disk.allEnded(files.filter(({ once }) => !once).map(disk.moveIntoPlace));
}

/** Stages each file beside its destination, and then renames it into place. */
@Injectable()
export class StagedFiles implements Files {
  constructor(
    private readonly platform: Platform,
    private readonly ledger: FileLedger,
    private readonly sweeper: FileSweeper,
  ) {}

  async write(topic: string, files: NewFile[]): Promise<Attachment[]> {
    const id = newId();
    const staged = (await this.needed(files)).map((file, index) => ({
      ...file,
      from: join(stagingFolder(file.root, id), `${index}.tmp`),
      to: destinationOf(file),
    }));
    if (staged.length === 0) return [];

    const stagingFolders = [...new Set(staged.map(({ from }) => dirname(from)))];
    this.sweeper.inUse.add(id);
    try {
      await outlastOutage(() => this.ledger.open(id, naturalId(topic), stagingFolders));
      await stage(staged, stagingFolders);
    } catch (error) {
      await this.settle(id, stagingFolders);
      throw disk.isDiskFull(error)
        ? wait(clock.now() + DISK_FULL_WAIT_MS, 'disk_full', 'job')
        : error;
    }

    const moves = staged.filter(({ once }) => once).map(({ from, to }) => ({ from, to }));
    const settle = (): Promise<void> => this.settle(id, stagingFolders);
    if (moves.length > 0) return [attach((it) => this.ledger.commit(it, id, moves), settle)];
    await settle();
    return [];
  }

  async flush(topic: string): Promise<void> {
    for (const batch of await this.ledger.find('topic', naturalId(topic))) {
      if (batch.state === 'open') continue;
      await this.ledger.finish(batch);
      await disk.removeFolders(batch.stagingFolders);
    }
  }

  async delivered<File extends Pick<NewFile, 'root' | 'path'>>(files: File[]): Promise<Set<File>> {
    const claims = await outlastOutage(() => this.ledger.claimsOn(files.map(destinationOf)));
    const paths = new Set(claims.map(({ path }) => path));
    return new Set(files.filter((file) => paths.has(destinationOf(file))));
  }

  async markDelivered(files: Pick<NewFile, 'root' | 'path'>[], by: string): Promise<void> {
    await outlastOutage(() => this.ledger.claim(files.map(destinationOf), by));
  }

  async unmarkDelivered(files: Pick<NewFile, 'root' | 'path'>[], by: string): Promise<void> {
    await outlastOutage(() => this.ledger.release(files.map(destinationOf), by));
  }

  async reserve(path: string, owner: string): Promise<boolean> {
    const [claim] = await this.ledger.claimsOn([path.toLowerCase()]);
    if (claim) return claim.owner === owner;
    await this.ledger.claim([path.toLowerCase()], owner);
    return this.reserve(path, owner);
  }

  private async needed(given: NewFile[]): Promise<NewFile[]> {
    const files = [...new Map(given.map((file) => [destinationOf(file), file])).values()];
    const delivered = await this.delivered(files.filter(({ once }) => once));
    const needed: NewFile[] = [];
    for (const file of files) {
      const isThere = file.once
        ? delivered.has(file)
        : await disk.holdsBytes(destinationOf(file), file.bytes);
      if (!isThere) needed.push(file);
    }
    return needed;
  }

  /** Never rejects: what it cannot do is left to the sweeper. */
  private async settle(id: string, stagingFolders: string[]): Promise<void> {
    try {
      const [batch] = await outlastOutage(() => this.ledger.find('id', id));
      if (!batch || (await this.ledger.finish(batch))) await disk.removeFolders(stagingFolders);
    } catch (err) {
      this.platform.log.warn({ err }, 'staged files were left for later');
    } finally {
      this.sweeper.inUse.delete(id);
    }
  }
}
