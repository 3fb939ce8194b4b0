import { clock } from '@catraca/connector-kit';
import type { PortalTask, SideCall } from './settings.js';

// What the connector remembers. It is kept out of records, which must change only with the portal's data.

/** The latest path that the portal answered. */
export const ANSWERED_PATH = 'answered';
/** The keys that jobs were given, and that had no answer when the last run was planned. */
export const UNANSWERED_KEYS = 'unanswered';
/** The keys in `keysFrom`, when it could last be read. */
export const LISTED_KEYS = 'listed';
/** Those of them that had no answer then. */
export const UNANSWERED_LISTED_KEYS = 'unanswered listed';
/** Where each group's refreshes stopped in the last scheduled run. */
export const CURSORS = 'cursors';

/** Names the DU-E that holds the whole of an invoice. */
export const holderName = (invoiceKey: string): string => `holder:${invoiceKey}`;

/** The names of things that are checked. They label tasks too, so exports can find their failures. */
export const invoiceLabel = (key: string): string => `invoice ${key}`;
export const dueLabel = (number: string): string => `DU-E ${number}`;
export const sideLabel = (number: string, side: SideCall): string =>
  `${side === 'requirements' ? side : `${side} acts`} of DU-E ${number}`;

export const KEY_IN_LABEL = /^invoice (\w+)$/;
export const NUMBER_IN_LABEL = /DU-E (\w+)$/;

/** The last answer about one thing. It is remembered under that thing's label. */
export interface Check {
  at: number;
  jobId: string;
}

export interface SideCheck extends Check {
  /** The DU-E's revision that the list was read for. */
  revision: string;
  /** The list is expected to change within that revision. */
  isUnsettled: boolean;
}

export const checkNow = ({ job }: PortalTask): Check => ({ at: clock.now(), jobId: job.id });
