const MEANS_OFF = /^(false|0|no|off|disabled?)$/i;

/**
 * Every client library has its own way to ask for TLS in a URL (`ssl-mode`, `sslmode`, `useSSL`, `tls`),
 * and ours ignore most and connect in the clear. This takes them all out, and returns what they asked.
 */
export function takeTlsParameters(address: string): { url: URL; asked: string[] } {
  const url = new URL(address);
  const parameters = [...url.searchParams].filter(([name]) => /ssl|tls/i.test(name));
  for (const [name] of parameters) url.searchParams.delete(name);
  const asked = parameters.map(([, value]) => value).filter((value) => !MEANS_OFF.test(value));
  return { url, asked };
}
