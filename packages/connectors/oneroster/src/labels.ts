import { message, type Message } from '@catraca/connector-kit';

// How tasks and rejected rows are named among a job's failures.

export const DEACTIVATIONS = message('label_deactivations', 'deactivations');
export const CLASSES = message('label_classes', 'classes');
export const ENDED_ENROLMENTS = message('label_ended_enrolments', 'ended enrolments');

export const pageLabel = (offset: number): Message =>
  message('label_page', `page at offset ${offset}`, { offset });

export const listLabel = (name: string, offset: number): Message =>
  message('label_list', `/${name} at offset ${offset}`, { name, offset });

export const absenceLabel = (id: string): Message =>
  message('label_absence', `absence of user ${id}`, { id });

export type ItemKind = 'user' | 'class' | 'term' | 'teacher' | 'enrolment';

export const itemLabel = (kind: ItemKind, id: string): Message =>
  message('label_item', `${kind} ${id}`, { kind, id });

export const rowLabel = (row: number): Message => message('label_row', `row ${row}`, { row });
