const MAX_OVERLAP = 5;

/** How many of a page's last rows to ask for again, in case rows shift back between two calls. */
export function overlapAfter(rows: number): number {
  return Math.min(MAX_OVERLAP, Math.floor(rows / 10));
}
