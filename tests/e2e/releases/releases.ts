import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

export const ROOT = join(import.meta.dirname, '../../..');
export const RELEASES_FOLDER = join(ROOT, 'tests/releases');

/** The versions whose contract and data every later one has to honour. */
export const releases = () => readdirSync(RELEASES_FOLDER);

export const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));
export const currentContract = (name) => readJson(ROOT, 'docs/contract', `${name}.json`);
