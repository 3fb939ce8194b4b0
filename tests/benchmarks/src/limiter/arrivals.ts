/** `arrivals` are in order, in milliseconds. */
export function busiestSecond(arrivals: number[]): number {
  let busiest = 0;
  let first = 0;
  for (const [last, time] of arrivals.entries()) {
    while ((arrivals[first] ?? Infinity) <= time - 1000) first++;
    busiest = Math.max(busiest, last - first + 1);
  }
  return busiest;
}

/**
 * The sustained rate as a share of the limit, from the time between an early and a late full quota
 * of calls. Dividing calls by the run's length would credit a bursty limiter with its head start.
 */
export function quotaUsed(arrivals: number[], limit: number): number {
  const meanTimeOf = (quota: number): number =>
    arrivals.slice(quota * limit, (quota + 1) * limit).reduce((sum, t) => sum + t, 0) / limit;
  const [early, late] = [1, Math.floor(arrivals.length / limit) - 1];
  return ((late - early) * 1000) / (meanTimeOf(late) - meanTimeOf(early));
}
