import { TaskEnd } from '@catraca/connector-kit';
import { busy, fieldError, message, Problem, toMessage, type Message } from '@catraca/platform';
import { redact, redactFault, redactMessage } from '../calls/redact.js';
import { UnreadableSecret } from '../connections/vault.js';

function redactProblem({ status, reason, said, extras }: Problem, secrets: unknown): Problem {
  const errors = extras.errors?.map(({ field, message: text, code, params }) =>
    fieldError(field, redactMessage({ code, text, params } as Message, secrets)),
  );
  return new Problem(status, reason, redactMessage(said, secrets), { ...extras, errors });
}

/** What a connector's code threw, fit to answer with and to log. */
export function asProblem(thrown: unknown, secrets: unknown): Error {
  const error = thrown instanceof Error ? thrown : new Error(String(thrown));
  if (error instanceof UnreadableSecret)
    return new Problem(422, 'bad_credentials', toMessage(error.message));
  if (error instanceof Problem) return redactProblem(error, secrets);
  // It may be logged, and a connector or its library may have quoted a secret in it.
  Reflect.set(error, 'stack', redact(error.stack ?? '', secrets));
  Reflect.set(error, 'message', redact(error.message, secrets));
  if (!(error instanceof TaskEnd)) return error;
  const { outcome } = error;
  if (!('cause' in outcome)) return busy('overloaded');
  const { cause, said = toMessage(cause) } = redactFault(outcome, secrets);
  const sentence = message('call_failed', `${cause.replace(/\.$/, '')}.`, { cause: said });
  return outcome.kind === 'bad-credentials'
    ? new Problem(422, 'bad_credentials', sentence)
    : new Problem(502, 'provider_failed', sentence);
}
