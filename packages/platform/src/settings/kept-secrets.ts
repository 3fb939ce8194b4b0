import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { StartupError } from '../startup-error.js';

type SecretName = 'admin-token' | 'secret';

/** The folder holds personal data and secrets, so only its owner may enter. */
export function createDataDir(dataDir: string): void {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
}

export function readKeptSecret(dataDir: string, name: SecretName): string | undefined {
  const file = join(dataDir, name);
  if (!existsSync(file)) return undefined;
  const secret = readFileSync(file, 'utf8').trim();
  if (secret.length < 32) throw new StartupError(`${file} must hold at least 32 characters.`);
  return secret;
}

/** Reads a secret from the data folder, making it the first time. */
export function keptSecret(dataDir: string, name: SecretName): string {
  const kept = readKeptSecret(dataDir, name);
  if (kept) return kept;
  const secret = randomBytes(32).toString('hex');
  createDataDir(dataDir);
  writeFileSync(join(dataDir, name), `${secret}\n`, { mode: 0o600, flag: 'wx', flush: true });
  return secret;
}
