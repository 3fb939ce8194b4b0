import { startCatraca, startCluster, type Api } from '@catraca/local-servers';
import type { Outcome } from './artillery.js';

export interface Target {
  api: Api;
  /** Known only when the servers are the run's own. */
  databaseUrl?: string;
  providerUrl?: string;
  close?: () => Promise<void>;
}

/** Runs a scenario's file against the target. */
export type Play = (variables?: Record<string, string>) => Promise<Outcome>;

/** All three services in one process, on private MariaDB, Redis and Kafka. */
export async function startOwnTarget(): Promise<Target> {
  const cluster = await startCluster();
  const api = await startCatraca([], { ...cluster.env, CATRACA_LOG_LEVEL: 'info' });
  return {
    api,
    databaseUrl: cluster.env.DATABASE_URL,
    close: () => api.stop().then(() => cluster.dispose()),
  };
}
