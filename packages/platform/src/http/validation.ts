import { z } from 'zod';
import { complaint, message, toMessage, type Message } from '../message.js';
import { fieldError, fieldProblem, type FieldError } from './problem.js';

type Issue = z.core.$ZodIssue;

const MOST_ERRORS_SHOWN = 20;
const DECIMAL = /^-?\d+(\.\d+)?$/;
const REQUIRED = complaint('required', 'is required');
const UNKNOWN_FIELD = message('unknown_field', 'is not a known field');

/** Options for `safeParse`, whose issues `fieldErrorsOf` then reads. */
export const WORDING: z.core.ParseContextInternal<Issue> = {
  // zod adds this to a copy, and V8 makes a new hidden class for each copy that gains a field.
  async: false,
  reportInput: true,
  error: (issue) => (issue.input === undefined ? REQUIRED : undefined),
};

/** Gives a code to a text of zod's own. */
function zodMessage(issue: Issue): Message {
  const { code, message: text } = issue;
  if (code === 'invalid_type') return message('wrong_type', text, { expected: issue.expected });
  if (code === 'invalid_format') return message('wrong_format', text, { format: issue.format });
  if (code === 'invalid_value')
    return message('not_one_of', text, { values: issue.values.map(String) });
  if (code !== 'too_small' && code !== 'too_big') return message('invalid_value', text);
  const { origin: type, inclusive } = issue;
  return code === 'too_small'
    ? message('too_small', text, { type, inclusive, least: Number(issue.minimum) })
    : message('too_big', text, { type, inclusive, most: Number(issue.maximum) });
}

function messageOf(issue: Issue): Message {
  if (issue.code === 'custom' && issue.params?.said) return issue.params.said as Message;
  const isZodsText = issue.message === z.config().localeError?.(issue as z.core.$ZodRawIssue);
  return isZodsText ? zodMessage(issue) : toMessage(issue.message);
}

/** `root` is the path of the parsed value within the request. */
export function fieldErrorsOf({ issues }: z.ZodError, ...root: string[]): FieldError[] {
  return issues.flatMap((issue) => {
    const path = [...root, ...issue.path.map(String)];
    return issue.code === 'unrecognized_keys'
      ? issue.keys.map((key) => fieldError([...path, key.slice(0, 64)].join('.'), UNKNOWN_FIELD))
      : fieldError(path.join('.') || 'body', messageOf(issue));
  });
}

/** Throws a 400 that names each bad field. */
export function parseInput<T>(schema: z.ZodType<T>, input: unknown, ...root: string[]): T {
  const parsed = schema.safeParse(input, WORDING);
  if (parsed.success) return parsed.data;
  const errors = fieldErrorsOf(parsed.error, ...root);
  throw fieldProblem(400, 'invalid_request', errors.slice(0, MOST_ERRORS_SHOWN));
}

/** A query holds only text, which `z.boolean()` would refuse, and `z.coerce.boolean()` take for true. */
function asDeclared(given: unknown, field?: z.core.$ZodType): unknown {
  if (
    field instanceof z.ZodOptional ||
    field instanceof z.ZodDefault ||
    field instanceof z.ZodNullable
  ) {
    return asDeclared(given, field.unwrap());
  }
  if (field instanceof z.ZodBoolean) return z.stringbool().safeParse(given).data ?? given;
  const isNumber = field instanceof z.ZodNumber && typeof given === 'string' && DECIMAL.test(given);
  return isNumber ? Number(given) : given;
}

export function parseQuery<T>(schema: z.ZodType<T>, query: object): T {
  const fields: z.core.$ZodShape = schema instanceof z.ZodObject ? schema.shape : {};
  const typed = Object.entries(query).map(([name, it]) => [name, asDeclared(it, fields[name])]);
  return parseInput(schema, Object.fromEntries(typed));
}
