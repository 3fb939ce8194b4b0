export interface Api {
  url: string;
  token: string;
  /** Throws unless it succeeds. A string is sent as it is. */
  call<Reply>(method: string, path: string, body?: unknown): Promise<Reply>;
  residentBytes(): Promise<number>;
}

export function apiAt(url: string, token: string): Api {
  async function send(method: string, path: string, body?: unknown): Promise<string> {
    const response = await fetch(url + path, {
      method,
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: typeof body === 'string' ? body : JSON.stringify(body),
    });
    if (!response.ok) throw new Error(`${method} ${path}: ${await response.text()}`);
    return response.text();
  }

  return {
    url,
    token,
    call: async <Reply>(method: string, path: string, body?: unknown) =>
      JSON.parse((await send(method, `/api/v1${path}`, body)) || 'null') as Reply,
    residentBytes: async () =>
      Number(/^process_resident_memory_bytes (\d+)/m.exec(await send('GET', '/metrics'))?.[1]),
  };
}
