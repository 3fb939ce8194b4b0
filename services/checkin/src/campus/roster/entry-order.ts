interface Change {
  id: string;
  version: number;
  /** Null in a link that was stored before links had it, like `userHash`. */
  changedAt: number | null;
  userHash: string | null;
}

/** A sync that was restored from a dump stores the users that the dump lacks under new ids. */
export const isSameUser = (link: Change, entry: Change): boolean =>
  link.id === entry.id || (link.userHash !== null && link.userHash === entry.userHash);

/**
 * Goes by time, because a sync that was restored from a dump counts its versions a second time.
 * For a link with no time, what is newer than the student's last change is news too.
 */
export function isOutdated(
  entry: Change & { changedAt: number },
  link: Change,
  studentUpdatedAt: number,
): boolean {
  const isCounted = entry.version <= link.version;
  if (link.changedAt === null) return isCounted && entry.changedAt <= studentUpdatedAt;
  return entry.changedAt === link.changedAt ? isCounted : entry.changedAt < link.changedAt;
}
