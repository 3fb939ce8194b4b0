const SHORTEST_SECRET = 4;
const MAX_CAUSE_LENGTH = 1000;

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return value.length < SHORTEST_SECRET ? [] : [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

/** Makes a cause fit to store and show, even if a provider or a library quoted a secret in it. */
export function redact(text: string, secrets: unknown): string {
  const spellings = textsIn(secrets).flatMap((it) => [it, encodeURIComponent(it.toWellFormed())]);
  const clean = spellings.reduce((rest, secret) => rest.replaceAll(secret, '[secret]'), text);
  return clean.slice(0, MAX_CAUSE_LENGTH).toWellFormed();
}
