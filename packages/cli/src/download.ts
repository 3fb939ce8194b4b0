import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { CommandError } from './command-error.js';

/** To standard output, or to a file that appears only when it is whole. */
export async function download({ body }: Response, file: string | undefined): Promise<void> {
  const partial = `${file}.partial`;
  try {
    await pipeline(body ?? [], file ? createWriteStream(partial) : process.stdout);
    if (file) await rename(partial, file);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'EPIPE') return;
    if (file) await rm(partial, { force: true });
    throw new CommandError(`The export did not finish: ${message}`);
  }
}
