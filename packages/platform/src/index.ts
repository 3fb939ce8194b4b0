import 'reflect-metadata';

export { HttpAdapterHost } from '@nestjs/core';
export { AnswersRepeats, tokenWasRevoked } from './access/authenticate.js';
export { inboundLimiter } from './access/inbound-limiter.js';
export { addressOf, Open } from './access/open-routes.js';
export {
  AddRevocationEnds,
  CreateRevocations,
  rememberRevoked,
  Revocation,
  REVOCATION_CACHE_MS,
} from './access/revocations.js';
export { Allow, Caller, callerOf, forbidden } from './access/roles.js';
export * from './access/scopes.js';
export { ConsoleCookie, isFromConsole, SESSION_COOKIE } from './access/session-cookie.js';
export { SignInLinkId, TakesSignInCode } from './access/sign-in-codes.js';
export { matchesSecret, ROOT_ID } from './access/token-signer.js';
export type { AfterRestore, Replaced } from './backup/after-restore.js';
export { checkpoint, type Hold } from './backup/holds.controller.js';
export { Background } from './background.js';
export * from './basics.js';
export { BatchQueue } from './batch-queue.js';
export { DatabaseError, isLockTimeout, isOutage } from './database/database-error.js';
export { Database, type Attempts } from './database/database.js';
export type { Lock } from './database/dialect.js';
export { followClock } from './database/follow-clock.js';
export {
  addingColumn,
  addingIndex,
  COLUMN,
  creatingTables,
  migration,
  renamingColumn,
} from './database/migration.js';
export { IDLE_TRANSACTION_MS } from './database/mysql.js';
export { openDatabase, openUnmigrated } from './database/open-database.js';
export { outlastOutage } from './database/outlast-outage.js';
export * from './database/paging.js';
export { pruneLoop } from './database/prune.js';
export { requestScrub, scrubLoop } from './database/scrub/scrub.js';
export { placeholders, type Session } from './database/session.js';
export { Replies } from './http/api-reference.js';
export { BodyLimit, FileBody } from './http/bodies.js';
export * from './http/downloads.js';
export * from './http/table-upload.js';
export { Events, HEARTBEAT, serverEvent, type EventStream } from './http/event-stream.js';
export { createHttpApp, type HttpApp } from './http/http-app.js';
export { toProblem } from './http/problem-filter.js';
export { allowSlowBody, Relays } from './http/relays.js';
export { serveStaticPages } from './http/static-pages.js';
export { IfMatch, refuseStale } from './http/versions.js';
export { isolateFaults, type Fault } from './isolate-faults.js';
export type { Logger } from './log.js';
export { Loop } from './loop.js';
export { Outage } from './outage.js';
export { Platform } from './platform.js';
export type { Cache } from './redis/cache.js';
export { takeTlsParameters } from './settings/tls-parameters.js';
export { newTrace, readTrace, Traced, traceIdOf, type Trace } from './trace.js';
