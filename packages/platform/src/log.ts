import { destination, pino, type DestinationStream, type Logger as PinoLogger } from 'pino';
import type { Settings } from './settings/settings.js';

export type Logger = PinoLogger;

/** Libraries hang queries, parameters and commands on their errors; none of that may be logged. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  return { type: error.name, message: error.message, stack: error.stack };
}

/** Writes the lines of one turn of the event loop together: under load it ends dozens of requests. */
function standardOutput(): DestinationStream {
  const output = destination({ sync: true });
  let lines = '';
  const flush = (): void => {
    if (lines) output.write(lines);
    lines = '';
  };
  process.once('exit', flush);
  return {
    write(line) {
      if (!lines) setImmediate(flush);
      lines += line;
    },
  };
}

export function createLogger(level: Settings['logLevel']): Logger {
  return pino(
    {
      level,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError },
    },
    standardOutput(),
  );
}
