import { message, retry, type Message, type Step } from '@catraca/connector-kit';
import type { Input, Secrets, Settings } from './settings.js';

type SiegStep = Step<Settings, Secrets, Input>;

/** What to tell a person of an error from the disk. Undefined for any other error. */
export function diskProblem(error: unknown): Message | undefined {
  const { code, path } = (error ?? {}) as NodeJS.ErrnoException;
  if (typeof code !== 'string' || path === undefined) return undefined;
  return message('sieg_disk', `The server cannot use ${path} (${code})`, { path, code });
}

/** A folder that is missing or locked is the commonest mistake, so it gets a cause of its own. */
export function explainingDisk<Name extends string>(
  steps: Record<Name, SiegStep>,
): Record<Name, SiegStep> {
  const explaining =
    (step: SiegStep): SiegStep =>
    async (task, params) => {
      try {
        return await step(task, params);
      } catch (error) {
        const problem = diskProblem(error);
        throw problem ? retry(problem) : error;
      }
    };
  const all = Object.entries<SiegStep>(steps).map(([name, step]) => [name, explaining(step)]);
  return Object.fromEntries(all) as Record<Name, SiegStep>;
}
