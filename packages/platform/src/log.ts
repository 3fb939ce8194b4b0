import { pino, type Logger as PinoLogger } from 'pino';
import type { Settings } from './settings/settings.js';

export type Logger = PinoLogger;

/** Libraries hang queries, parameters and commands on their errors; none of that may be logged. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  return { type: error.name, message: error.message, stack: error.stack };
}

export function createLogger(level: Settings['logLevel']): Logger {
  return pino({
    level,
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (label) => ({ level: label }) },
    serializers: { err: describeError },
  });
}
