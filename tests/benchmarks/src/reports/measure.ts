import type { Catraca } from '@catraca/local-servers';

const LINE_FEED = 10;

export async function timed<T>(work: () => Promise<T>): Promise<[number, T]> {
  const started = performance.now();
  const result = await work();
  return [performance.now() - started, result];
}

export async function awaitIndex(catraca: Catraca, report: string): Promise<void> {
  await catraca.call('GET', `${report}?limit=1`).catch((error: Error) => {
    if (!error.message.includes('catching_up')) throw error;
    return awaitIndex(catraca, report);
  });
}

/** Returns the file's number of line feeds, and how far the server's memory rose. */
export async function exported(
  catraca: Catraca,
  path: string,
): Promise<Record<'lines' | 'peak', number>> {
  const samples = [catraca.residentBytes()];
  const timer = setInterval(() => samples.push(catraca.residentBytes()), 200);
  let [lines, bytes] = [0, 0];
  const [ms] = await timed(async () => {
    const reply = await fetch(`${catraca.url}/api/v1${path}&inLanguage=pt`, {
      headers: { authorization: `Bearer ${catraca.token}` },
    });
    if (!reply.ok) throw new Error(await reply.text());
    for await (const chunk of reply.body as AsyncIterable<Uint8Array>) {
      bytes += chunk.length;
      for (const byte of chunk) if (byte === LINE_FEED) lines += 1;
    }
  }).finally(() => clearInterval(timer));
  const peak = Math.max(...(await Promise.all([...samples, catraca.residentBytes()])));
  const megabytes = (it: number): string => `${(it / 1e6).toFixed(0)} MB`;
  console.log(
    `${path}: ${megabytes(bytes)} in ${(ms / 1000).toFixed(1)} s, with ${megabytes(peak)} resident`,
  );
  return { lines, peak };
}
