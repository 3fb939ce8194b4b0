import { Catch, HttpException, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { isOutage } from '../database/database-error.js';
import { message, toMessage, type Message } from '../message.js';
import { busy, Problem } from './problem.js';

/** For what Fastify and Nest refuse before a route is reached. */
const FRAMEWORK_REFUSALS: Record<number, Message> = {
  404: message('not_found', 'There is no such route. /docs lists them.'),
  413: message('body_too_large', 'The body is over the size limit of this route.'),
  415: message(
    'unsupported_media_type',
    'Send JSON, with the header "Content-Type: application/json".',
  ),
};

export function toProblem(error: unknown): Problem {
  if (error instanceof Problem) return error;
  if (isOutage(error) && error.failure !== 'bad_sql') {
    const isContention = error.failure === 'lock_timeout' || error.failure === 'deadlock';
    return busy(isContention ? 'lock_timeout' : 'unavailable');
  }

  const { statusCode = 500, message: text } = error as Error & { statusCode?: number };
  const status = error instanceof HttpException ? error.getStatus() : statusCode;
  if (status >= 500) {
    return new Problem(500, 'internal_error', 'Something went wrong; the log has the cause.');
  }
  const known = FRAMEWORK_REFUSALS[status];
  return new Problem(status, known?.code ?? 'invalid_request', known ?? toMessage(text));
}

export function sendProblem(error: unknown, reply: FastifyReply): void {
  const problem = toProblem(error);
  if (problem.status >= 500 && problem !== error) {
    reply.log.error({ requestId: reply.request.id, err: error }, 'request failed');
  }
  void reply
    .status(problem.status)
    .headers({ ...problem.extras.headers, 'content-type': 'application/problem+json' })
    .send(JSON.stringify(problem.toBody(reply.request.id)));
}

@Catch()
export class ProblemFilter implements ExceptionFilter {
  catch(error: unknown, host: ArgumentsHost): void {
    sendProblem(error, host.switchToHttp().getResponse<FastifyReply>());
  }
}
