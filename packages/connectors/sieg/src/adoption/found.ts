import type { Context } from '@catraca/connector-kit';
import type { FilingDetails } from '../archive/layout.js';
import type { Settings } from '../settings.js';

// Adoption leaves every file where it is, and notes its place in a `found` record. A document's is in
// its company's account. A cancellation names only the issuer, so its record is in the default one.

/** Where a file was found. It may be one of several in a ZIP. */
export interface Whereabouts {
  path: string;
  sha256: string;
}

export type FoundDocument = Whereabouts & Omit<FilingDetails, 'issueDate'>;

/** Remembered by a company that has `found` records. */
export const HAS_FOUND = 'has found files';
/** Remembered by the default account: the folder that was last adopted whole. */
export const ADOPTED_FOLDER = 'adopted folder';

export const folderToAdopt = ({ oldArchiveDir, archiveDir }: Settings): string =>
  oldArchiveDir ?? archiveDir;

export async function awaitsAdoption({
  settings: { oldArchiveDir },
  stored,
}: Pick<Context<Settings>, 'settings' | 'stored'>): Promise<boolean> {
  if (!oldArchiveDir) return false;
  return !(await stored.recall([ADOPTED_FOLDER])).has(ADOPTED_FOLDER);
}
