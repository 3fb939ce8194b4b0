import type { ArgumentMetadata, PipeTransform } from '@nestjs/common';
import type { z } from 'zod';
import { fieldError, fieldProblem, type FieldError } from './problem.js';

const MOST_ERRORS_SHOWN = 20;
const WORDING: z.core.ParseContextInternal<z.core.$ZodIssue> = {
  // zod adds this to a copy, and V8 makes a new hidden class for each copy that gains a field.
  async: false,
  error: (issue) => (issue.input === undefined ? 'is required' : undefined),
};

function fieldErrors(issue: z.core.$ZodIssue, root: string[]): FieldError[] {
  const path = [...root, ...issue.path.map(String)];
  if (issue.code !== 'unrecognized_keys') {
    return [fieldError(path.join('.') || 'body', issue.message)];
  }
  return issue.keys.map((key) =>
    fieldError([...path, key.slice(0, 64)].join('.'), 'is not a known field'),
  );
}

/** Throws a 400 that names each bad field. `root` is the path of `input` within the request. */
export function parseInput<T>(schema: z.ZodType<T>, input: unknown, ...root: string[]): T {
  const parsed = schema.safeParse(input, WORDING);
  if (parsed.success) return parsed.data;
  const errors = parsed.error.issues.flatMap((issue) => fieldErrors(issue, root));
  throw fieldProblem(400, 'invalid_request', errors.slice(0, MOST_ERRORS_SHOWN));
}

/** Applies the zod schema of `@Body({ schema })` and `@Query({ schema })`. */
export class ValidationPipe implements PipeTransform {
  transform(value: unknown, { schema }: ArgumentMetadata): unknown {
    return schema ? parseInput(schema as z.ZodType, value) : value;
  }
}
