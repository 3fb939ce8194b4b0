import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { open, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { SERVICE_NAMES, type ServiceName } from '@catraca/platform/basics';
import { z } from 'zod';
import { CommandError } from '../command-error.js';

const MANIFEST = 'backup.json';
const manifestSchema = z.object({
  takenAt: z.iso.datetime(),
  sha256: z.record(z.string(), z.string()),
});

/** A database has another name in a backup than in a data folder, so that a backup cannot be served without a restore. */
export const copyOf = (service: ServiceName): string => `${service}.sqlite`;

const FILES = [...SERVICE_NAMES.map(copyOf), 'secret'];

async function digestOf(file: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(file), hash);
  return hash.digest('hex');
}

/** Returns once the file would survive a power cut, and only its owner can read it. */
export async function secure(file: string): Promise<void> {
  const handle = await open(file, 'r+');
  await Promise.all([handle.chmod(0o600), handle.sync()]).finally(() => handle.close());
}

export async function sealBackup(folder: string, takenAt: Date): Promise<void> {
  const sha256: Record<string, string> = {};
  for (const name of FILES) {
    await secure(join(folder, name));
    sha256[name] = await digestOf(join(folder, name));
  }
  const manifest = JSON.stringify({ takenAt, sha256 }, null, 2);
  await writeFile(join(folder, MANIFEST), `${manifest}\n`, { flush: true });
}

/** Returns when the backup was taken, if all of it is there as it was written. */
export async function checkBackup(folder: string): Promise<string> {
  const { takenAt, sha256 } = await readFile(join(folder, MANIFEST), 'utf8')
    .then((text) => manifestSchema.parse(JSON.parse(text)))
    .catch(() => {
      throw new CommandError(`${folder} is not a backup: it has no readable ${MANIFEST}.`);
    });
  for (const name of FILES) {
    const digest = await digestOf(join(folder, name)).catch(() => '');
    if (digest !== sha256[name]) {
      throw new CommandError(`The backup is damaged: ${name} is missing or has changed.`);
    }
  }
  return takenAt;
}
