import { message, type NewTask } from '@catraca/connector-kit';
import { dueLabel, invoiceLabel } from './remembered.js';

/** `movedBy` names a DU-E whose change calls for a second look within one job. */
export const invoiceTask = (key: string, movedBy = ''): NewTask => ({
  step: 'invoice',
  params: key,
  key: key + movedBy,
  label: message('siscomex_task_invoice', invoiceLabel(key), { key }),
});

export const settledTask = (key: string): NewTask => ({ ...invoiceTask(key), step: 'settled' });

/** A job reads a DU-E once, however many invoices lead to it. */
export const dueTask = (number: string): NewTask => ({
  step: 'due',
  params: number,
  key: number,
  label: dueLabel(number),
});
