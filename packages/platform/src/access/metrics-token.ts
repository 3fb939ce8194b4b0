import { hash, timingSafeEqual } from 'node:crypto';
import type { Settings } from '../settings/settings.js';
import type { Credential } from './credential.js';

/** The credential of `CATRACA_METRICS_TOKEN`, which a scraper can hold before anything runs. */
export const METRICS_CREDENTIAL: Credential = { id: 'metrics', role: 'viewer' };

const digest = (text: string): Buffer => hash('sha256', text, 'buffer');

export function isMetricsToken({ metricsToken }: Settings, token: string): boolean {
  return metricsToken !== undefined && timingSafeEqual(digest(token), digest(metricsToken));
}
