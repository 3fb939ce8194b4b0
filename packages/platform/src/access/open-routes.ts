import { applyDecorators } from '@nestjs/common';
import { ApiExtension, ApiSecurity } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { AddConfig } from '../http/route-config.js';
import type { Settings } from '../settings/settings.js';

declare module 'fastify' {
  interface FastifyContextConfig {
    isOpen?: boolean;
  }
}

const LOOPBACK = /^(::1|(::ffff:)?127\.[\d.]+)$/;
const LONGEST_ADDRESS = 45;

/** The route needs no token, and has no credential. Each address gets a token's allowance. */
export function Open(): MethodDecorator {
  return applyDecorators(
    AddConfig({ isOpen: true, roles: [] }),
    ApiExtension('x-roles', []),
    ApiExtension('x-open', true),
    ApiSecurity({}),
  );
}

/**
 * Where a request comes from. Anyone can write `X-Forwarded-For`, so it counts only behind a proxy:
 * a cluster's, or one on this machine. Even then, only the entry that the proxy added does.
 */
export function addressOf(
  { headers, ip = '' }: FastifyRequest,
  { databaseUrl }: Pick<Settings, 'databaseUrl'>,
): string {
  if (!databaseUrl && !LOOPBACK.test(ip)) return ip;
  const forwarded = String(headers['x-forwarded-for'] ?? '').split(',');
  return forwarded.at(-1)?.trim().slice(0, LONGEST_ADDRESS) || ip;
}
