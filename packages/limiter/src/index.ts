export { limitAxios } from './clients/axios.js';
export { limitFetch, type LimitFetchOptions } from './clients/fetch.js';
export type { ClientOptions } from './clients/limited-call.js';
export { LimiterError, type LimiterErrorCode } from './errors.js';
export { backoffMs, type BackoffOptions } from './feedback/backoff.js';
export type { Feedback } from './feedback/feedback.js';
export { readRateLimitHeaders } from './feedback/headers.js';
export type { RateLimitHeaders, ReplyHeaders } from './feedback/headers.js';
export type { Admission, Verdict } from './inbound/crowd.js';
export { InboundLimiter } from './inbound/inbound-limiter.js';
export type { InboundLimiterOptions } from './inbound/inbound-limiter.js';
export type { Quota } from './inbound/quotas.js';
export type { Store } from './ledger/protocol.js';
export type { HttpRequest } from './middleware/client-address.js';
export { expressRateLimit } from './middleware/express.js';
export { fastifyRateLimit } from './middleware/fastify.js';
export { rateLimitHeaders } from './middleware/headers.js';
export type { RateLimitOptions } from './middleware/options.js';
export { Limiter } from './outbound/limiter.js';
export type { AcquireOptions, CallOptions } from './outbound/options.js';
export type { LimiterOptions, QuotaWarning } from './outbound/options.js';
export type { Permit, Settlement } from './outbound/permit.js';
export type { KeyStatus, RuleStatus } from './outbound/status.js';
export { RefusedError, type Refusal, type RefusalReason } from './refusal.js';
export {
  bucketRuleSchema,
  calendarRuleSchema,
  concurrencyRuleSchema,
  rollingRuleSchema,
  ruleSchema,
  rulesSchema,
} from './rules/schema.js';
export type { Cost, Limit, Limits, Rule } from './rules/schema.js';
export { DurableStore } from './stores/durable-store.js';
export { FilePersistence } from './stores/file-persistence.js';
export { MemoryStore } from './stores/memory-store.js';
export type { Persistence, SavedEntry } from './stores/persistence.js';
export type { RedisClient } from './stores/redis-script.js';
export { RedisStore, type RedisStoreOptions } from './stores/redis-store.js';
