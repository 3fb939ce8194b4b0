import type { Rejection } from '@catraca/connector-kit';
import type { Message } from '@catraca/platform';
import { escapeRegExp, mapValues } from 'es-toolkit';
import { MAX_LABEL_LENGTH } from '../../jobs/add-tasks.js';
import type { TaskRow } from '../../jobs/job.entities.js';

// A roster's key for a student is often their matrícula, and tasks and failures quote it.

/** No record has this key, so a task that has yet to run finds nobody. */
const ERASED = '[erased]';
/** A shorter part of an id is too likely to be something else. */
const PART_OF_AN_ID = /[\p{L}\d]{5,}/gu;

export const QUOTING_COLUMNS = [
  'params',
  'label',
  'labelSaid',
  'cause',
  'said',
  'explanation',
] as const;
type Quoting = Pick<TaskRow, 'id' | (typeof QUOTING_COLUMNS)[number]>;

const isText = (value: unknown): value is string => typeof value === 'string';

/** A message's parameters, or the end of "user 2024001". An enrolment's id may hold its student's. */
export function keysInLabel(label: string | Message): string[] {
  const ids = isText(label) ? label.split(' ').slice(-1) : Object.values(label.params);
  return ids.filter(isText).flatMap((id) => [id, ...(id.match(PART_OF_AN_ID) ?? [])]);
}

export function keysInTask({ params, label, labelSaid }: Quoting): string[] {
  return [...[params].flat().filter(isText), ...keysInLabel(labelSaid ?? label ?? '')];
}

function textWithout(keys: string[], text: string): string {
  const spellings = keys.flatMap((it) => [it, encodeURIComponent(it.toWellFormed())]);
  const any = spellings.map(escapeRegExp).join('|');
  return text.replace(new RegExp(`(?<![\\p{L}\\d])(?:${any})(?![\\p{L}\\d])`, 'gu'), ERASED);
}

function messageWithout(keys: string[], { code, text, params }: Message): Message {
  const cleared = mapValues(params, (it) => (isText(it) ? textWithout(keys, it) : it));
  return { code, text: textWithout(keys, text), params: cleared };
}

export function rejectionWithout(erased: Set<string>, rejection: Rejection): Rejection {
  const keys = keysInLabel(rejection.label).filter((it) => erased.has(it));
  if (keys.length === 0) return rejection;
  const clear = (said: string | Message): string | Message =>
    isText(said) ? textWithout(keys, said) : messageWithout(keys, said);
  return { label: clear(rejection.label), cause: clear(rejection.cause) };
}

/** Undefined if the task names nobody who was erased. */
export function taskWithout(erased: Set<string>, task: Quoting): Quoting | undefined {
  const keys = keysInTask(task).filter((it) => erased.has(it));
  if (keys.length === 0) return undefined;
  const { id, params, label, labelSaid, cause, said } = task;
  const clear = (value: unknown): unknown => (isText(value) && erased.has(value) ? ERASED : value);
  return {
    id,
    params: Array.isArray(params) ? params.map(clear) : clear(params),
    label: label && textWithout(keys, label).slice(0, MAX_LABEL_LENGTH).toWellFormed(),
    labelSaid: labelSaid && messageWithout(keys, labelSaid),
    cause: cause && textWithout(keys, cause),
    said: said && messageWithout(keys, said),
    explanation: null,
  };
}
