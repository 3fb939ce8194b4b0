export const LAST_SEEN = 'COALESCE(renewedAt, checkedInAt)';

/** In SQL, the visits whose seats the door's rule would give away. It takes `seenBy` and `endsBy`. */
export const YIELDS_SEAT = `((classEndsAt IS NULL AND ${LAST_SEEN} <= ?) OR classEndsAt <= ?)`;
