const ALWAYS =
  /^(connection|keep-alive|proxy-.*|te|trailer|transfer-encoding|upgrade|http2-settings)$/;

/** Tells which of a message's headers are about its own connection, and so go no further. */
export function hopByHop(headers: { connection?: string | string[] }): (name: string) => boolean {
  const named = String(headers.connection ?? '')
    .toLowerCase()
    .split(/\s*,\s*/);
  return (name) => ALWAYS.test(name) || named.includes(name);
}
