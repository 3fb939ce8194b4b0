import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import type { Command } from 'commander';
import { CommandError } from '../command-error.js';
import { printJson } from '../output.js';

async function inspect(file: string): Promise<void> {
  const { MAX_XML_BYTES, readFiscalFile, UnreadableFile } = await import('@catraca/connector-sieg');
  // One byte past the limit is enough to refuse a file.
  const bytes = await buffer(createReadStream(file, { end: MAX_XML_BYTES })).catch(
    ({ message }: Error) => Promise.reject(new CommandError(`Cannot read ${file}: ${message}`)),
  );
  try {
    const { kind, accessKey, issueDate, issuer, recipient, taker, eventType, cancelled } =
      readFiscalFile(bytes);
    printJson({ kind, accessKey, issueDate, issuer, recipient, taker, eventType, cancelled });
  } catch (error) {
    throw error instanceof UnreadableFile ? new CommandError(`${file}: ${error.message}.`) : error;
  }
}

export function addFiscalCommands(program: Command): void {
  program
    .command('fiscal')
    .description('work with Brazilian fiscal documents')
    .command('inspect <file>')
    .description('print what the XML of an NF-e, a CT-e or an event says; needs no server')
    .action(inspect);
}
