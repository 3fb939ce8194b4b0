import type { Schema } from './form/schema.js';

export interface Rule {
  kind: 'rolling' | 'calendar' | 'bucket' | 'concurrency';
  limit: number;
  window?: string;
  period?: 'minute' | 'hour' | 'day';
  unit?: string;
}

export interface Connector {
  name: string;
  settings: Schema;
  secrets: Schema;
  input: Schema;
  limits: Rule[];
}

export interface Connection {
  name: string;
  connector: string;
  settings: object;
  accountCount: number;
  limits: Rule[];
  margin: number;
  trackDeletions: boolean;
  schedule: { name: string; cron: string; nextRunAt: string }[];
  pausedBecause: string | null;
  warnings: string[];
  version: number;
}

export interface Budget {
  rules: { rule: Rule; limit: number; used: number; usedRatio: number; warning: boolean }[];
  blockedUntil: string | null;
}

export interface Quota extends Budget {
  queued: number;
  calls: number;
  throttles: number;
  sideBudgets: Record<string, Budget>;
}

export interface Failure {
  account: string;
  task: string;
  cause: string;
  explanation?: string;
  attempts: number;
  retryable: boolean;
}

export interface Job {
  id: string;
  connection: string;
  status:
    | 'queued'
    | 'running'
    | 'waiting'
    | 'paused'
    | 'completed'
    | 'completed_with_failures'
    | 'failed'
    | 'cancelled';
  progress: { stage: string; current: number; total: number; percentage: number };
  waiting: { reason: string; until: string | null; detail?: string; explanation?: string } | null;
  estimatedFinishAt: string | null;
  records: Record<'created' | 'updated' | 'unchanged' | 'rejected', number>;
  deletions: Record<'marked' | 'held', number>;
  failureCount: number;
  createdAt: string;
  finishedAt: string | null;
}

/** For what moves while a person watches. A hidden tab asks for nothing. */
export const LIVE = { refetchInterval: 2000 };

/** The same in the API and, under /sync, in the console. */
export const connectionPath = (name: string): string => `/connections/${encodeURIComponent(name)}`;
export const jobPath = (id: string): string => `/jobs/${encodeURIComponent(id)}`;
