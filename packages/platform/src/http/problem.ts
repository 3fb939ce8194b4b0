import { STATUS_CODES } from 'node:http';
import { z } from 'zod';
import { codeFields, message, toMessage, type Message, type Params } from '../message.js';

const fieldErrorSchema = z.object({ field: z.string(), message: z.string(), ...codeFields });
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
    ...codeFields,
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

  readonly said: Message;

  /** A plain text has the reason as its code, so it must be the only text of that reason. */
  constructor(
    readonly status: number,
    readonly reason: string,
    said: string | Message,
    readonly extras: ProblemExtras = {},
  ) {
    super(typeof said === 'string' ? said : said.text);
    this.said = typeof said === 'string' ? message(reason, said) : said;
  }

  toBody(requestId: string): z.infer<typeof problemSchema> {
    const { status, reason, extras } = this;
    const { text, ...coded } = this.said;
    const title = STATUS_CODES[status] ?? 'Error';
    const standard = { type: 'about:blank', title, status, detail: text };
    const own = { reason, message: text, ...coded, errors: extras.errors, requestId };
    return { ...standard, success: false, ...own };
  }
}

export function fieldError(field: string, said: string | Message): FieldError {
  const { text, ...coded } = toMessage(said);
  return { field, message: text, ...coded };
}

/** "field: complaint; field: complaint". */
export function fieldsMessage(errors: FieldError[]): Message {
  const parts = errors.map(({ field, message: text, code, params }) =>
    message('field_error', `${field}: ${text}`, {
      field,
      complaint: { code, text, params: params as Params },
    }),
  );
  return message('field_errors', parts.map(({ text }) => text).join('; '), { errors: parts });
}

export function fieldProblem(status: number, reason: string, errors: FieldError[]): Problem {
  return new Problem(status, reason, fieldsMessage(errors), { errors });
}

export function invalidField(field: string, said: string | Message): Problem {
  return fieldProblem(400, 'invalid_request', [fieldError(field, said)]);
}

export function notFound(thing: string): Problem {
  return new Problem(404, `${thing}_not_found`, `There is no such ${thing.replace('_', ' ')}.`);
}

const BUSY_MESSAGES = {
  lock_timeout: message(
    'lock_timeout',
    'Another request is holding what this one needs. Try again.',
  ),
  overloaded: message('overloaded', 'The server is busy. Try again.'),
  unavailable: message('unavailable', 'The database cannot be used just now. Try again.'),
};

export function busy(reason: keyof typeof BUSY_MESSAGES): Problem {
  return new Problem(503, reason, BUSY_MESSAGES[reason], { headers: { 'retry-after': '1' } });
}
