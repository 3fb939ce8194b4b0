import { createParamDecorator } from '@nestjs/common';
import { ApiHeader } from '@nestjs/swagger';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { message } from '../message.js';
import { invalidField, Problem } from './problem.js';

function ifMatchVersion({ method, headers }: FastifyRequest): number | undefined {
  const header = headers['if-match'];
  if (header === undefined) {
    if (method !== 'PATCH') return undefined;
    throw new Problem(428, 'version_required', 'Send the version you edited, as If-Match: "3".');
  }
  // A proxy that compresses replies turns the ETag into a weak one.
  const version = /^(?:W\/)?("?)(\d{1,9})\1$/.exec(header)?.[2];
  if (!version)
    throw invalidField(
      'If-Match',
      message('not_a_version', 'must be a version in quotes, such as "3"'),
    );
  return Number(version);
}

/** Injects the version in `If-Match`: required on a PATCH, undefined if another method has none. */
export const IfMatch = createParamDecorator(
  (_: unknown, context) => ifMatchVersion(context.switchToHttp().getRequest<FastifyRequest>()),
  [
    (target, key = '') =>
      ApiHeader({ name: 'If-Match', description: 'The version edited. A PATCH needs it.' })(
        target,
        key,
        Object.getOwnPropertyDescriptor(target, key) as PropertyDescriptor,
      ),
  ],
);

export function refuseStale(row: { version: number }, expected: number | undefined): void {
  if (expected === undefined || expected === row.version) return;
  const text = `This is version ${row.version} now, not ${expected}. Read it again, then edit.`;
  throw new Problem(412, 'stale_version', message('stale_version', text));
}

/** A Fastify `preSerialization` hook that repeats a resource's version as its ETag. */
export function addEtag(
  _request: FastifyRequest,
  reply: FastifyReply,
  payload: unknown,
  done: (error: null, payload: unknown) => void,
): void {
  const { version } = payload as { version?: unknown };
  if (typeof version === 'number') reply.header('etag', `"${version}"`);
  done(null, payload);
}
