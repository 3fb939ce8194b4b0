import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import { applyDecorators, createParamDecorator } from '@nestjs/common';
import { ApiExtension } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { AddConfig } from '../http/route-config.js';

/** 144 bits, in base64url. */
const HALF_BYTES = 18;
const HALF_LENGTH = 24;

declare module 'fastify' {
  interface FastifyContextConfig {
    takesSignInCode?: boolean;
  }
}

/**
 * A code is a link's id and a signature. The database holds only the id, which signs nobody in, and a
 * guess is refused without asking it. A code is not a JWT, so it can never pass for a token.
 */
export class SignInCodes {
  /** The admin token cannot be revoked, so replacing it is what withdraws the links that it made. */
  constructor(
    private readonly key: Buffer,
    private readonly adminToken: string,
  ) {}

  create(): { id: string; code: string } {
    const id = randomBytes(HALF_BYTES).toString('base64url');
    return { id, code: this.codeOf(id) };
  }

  /** The link's id, if the signature is right. Check-in decides whether the link is used or expired. */
  verify(code: string): string | undefined {
    const id = code.slice(0, HALF_LENGTH);
    const [given, right] = [Buffer.from(code), Buffer.from(this.codeOf(id))];
    return given.length === right.length && timingSafeEqual(given, right) ? id : undefined;
  }

  private codeOf(id: string): string {
    const signature = createHmac('sha256', this.key).update(`${id} ${this.adminToken}`);
    return id + signature.digest('base64url').slice(0, HALF_LENGTH);
  }
}

export function bearerOf(request: FastifyRequest): string | undefined {
  return /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
}

/** The route's Bearer token is a sign-in code. No role's token may call it. */
export function TakesSignInCode(): MethodDecorator {
  return applyDecorators(AddConfig({ takesSignInCode: true }), ApiExtension('x-roles', []));
}

/** Injects the id in the code of a route that `TakesSignInCode`. */
export const SignInLinkId = createParamDecorator((_: unknown, context) =>
  bearerOf(context.switchToHttp().getRequest<FastifyRequest>())?.slice(0, HALF_LENGTH),
);
