const MAX_OVERLAP = 5;

/** How many of a page's last rows to ask for again. Finding one shows that no row was passed over. */
export function overlapAfter(rows: number): number {
  return rows < 2 ? 0 : Math.min(MAX_OVERLAP, Math.ceil(rows / 10));
}
