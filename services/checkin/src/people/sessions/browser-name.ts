/** Each browser also claims to be those after it. */
const BROWSERS = {
  Edg: 'Edge',
  OPR: 'Opera',
  Firefox: 'Firefox',
  Chrome: 'Chrome',
  Safari: 'Safari',
};
const SYSTEMS = {
  Android: 'Android',
  iPhone: 'iPhone',
  iPad: 'iPad',
  CrOS: 'ChromeOS',
  Windows: 'Windows',
  Macintosh: 'Mac',
  Linux: 'Linux',
};

/** Just enough to tell one's own sessions apart, such as "Firefox, Windows". */
export function browserName(userAgent = ''): string | null {
  const names = [BROWSERS, SYSTEMS].flatMap(
    (known) => Object.entries(known).find(([mark]) => userAgent.includes(mark))?.[1] ?? [],
  );
  return names.join(', ') || null;
}
