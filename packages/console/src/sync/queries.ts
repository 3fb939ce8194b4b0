import type { Connector, Job } from '@catraca/api-client';
import type { UseQueryResult } from '@tanstack/react-query';
import { api } from '../api/client.js';
import { useFullList } from '../api/queries.js';

/** For what moves while a person watches. A hidden tab asks for nothing. */
export const LIVE = { refetchInterval: 2000 };

/** They change only when the server restarts. */
export const useConnectors = (): UseQueryResult<Connector[]> =>
  useFullList('/connectors', { staleTime: 60_000 });

/** Undefined if the server no longer has it. */
export const useConnector = (name: string | undefined): Connector | undefined =>
  useConnectors().data?.find((it) => it.name === name);

/** Reads a route that a connector declares for its jobs, which the generated client may not know. */
export const getForJob = (path: string, { id }: Job, cursor?: string): Promise<Response> =>
  api.send('get', path.replace(':id', '{id}') as '/jobs/{id}/failures', {
    path: { id },
    query: { cursor },
  });

/** What stands for a number that JavaScript would round, and is written back with its own digits. */
export interface ExactNumber {
  rawJSON: string;
}

function keepDigits(_: string, value: unknown, context?: { source?: string }): unknown {
  const source = context?.source;
  if (typeof value !== 'number' || source === undefined || source === String(value)) return value;
  return (JSON as JSON & { rawJSON: (text: string) => ExactNumber }).rawJSON(source);
}

/** For a reply with a provider's data, whose long ids and amounts must keep every digit. */
export async function readExactly<Body>(request: Promise<Response>): Promise<Body> {
  return JSON.parse(await (await request).text(), keepDigits) as Body;
}
