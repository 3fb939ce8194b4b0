import { STATUS_CODES } from 'node:http';
import { z } from 'zod';

const fieldErrorSchema = z.object({ field: z.string(), message: z.string() });
export type FieldError = z.infer<typeof fieldErrorSchema>;

export const problemSchema = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    detail: z.string(),
    success: z.literal(false),
    reason: z.string().describe('Stable, for programs.'),
    message: z.string().describe('For people.'),
    errors: z.array(fieldErrorSchema).optional(),
    requestId: z.string(),
  })
  .meta({ id: 'Problem' });

interface ProblemExtras {
  errors?: FieldError[];
  headers?: Record<string, string>;
}

/** A refusal to send to the client, as an RFC 9457 problem. */
export class Problem extends Error {
  override readonly name = 'Problem';

  constructor(
    readonly status: number,
    readonly reason: string,
    message: string,
    readonly extras: ProblemExtras = {},
  ) {
    super(message);
  }

  toBody(requestId: string): z.infer<typeof problemSchema> {
    const { status, reason, message, extras } = this;
    const title = STATUS_CODES[status] ?? 'Error';
    const standard = { type: 'about:blank', title, status, detail: message };
    return { ...standard, success: false, reason, message, errors: extras.errors, requestId };
  }
}

export function fieldProblem(status: number, reason: string, errors: FieldError[]): Problem {
  const message = errors.map((error) => `${error.field}: ${error.message}`).join('; ');
  return new Problem(status, reason, message, { errors });
}

export function invalidField(field: string, message: string): Problem {
  return fieldProblem(400, 'invalid_request', [{ field, message }]);
}

export function notFound(thing: string): Problem {
  return new Problem(404, `${thing}_not_found`, `There is no such ${thing.replace('_', ' ')}.`);
}

const BUSY_MESSAGES = {
  lock_timeout: 'Another request is holding what this one needs. Try again.',
  overloaded: 'The server is busy. Try again.',
  unavailable: 'The database cannot be used just now. Try again.',
};

export function busy(reason: keyof typeof BUSY_MESSAGES): Problem {
  return new Problem(503, reason, BUSY_MESSAGES[reason], { headers: { 'retry-after': '1' } });
}
