import { resolve } from 'node:path';
import { z } from 'zod';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../durations.js';
import { timeZoneField } from '../http/fields.js';
import { SERVICE_NAMES, type ServiceName } from '../service.js';
import { StartupError } from '../startup-error.js';
import { keptSecret } from './kept-secrets.js';
import {
  kafkaProblems,
  kafkaSettings,
  serverVariables,
  type KafkaSettings,
} from './server-variables.js';
import {
  signOnProblems,
  signOnSettings,
  signOnVariables,
  type SingleSignOnSettings,
} from './sign-on-variables.js';
import { wholeNumber } from './whole-number.js';

const secret = z.string().min(32, 'must have at least 32 characters');
const token = secret.regex(/^[!-~]*$/, 'must be ASCII with no spaces');

export const environmentSchema = z.object({
  PORT: wholeNumber(0, 65_535).default(3000),
  CATRACA_HOST: z.string().default('127.0.0.1'),
  CATRACA_DATA_DIR: z.string().default('.catraca'),
  ...serverVariables.shape,
  ...signOnVariables.shape,
  CATRACA_ADMIN_TOKEN: token.optional(),
  CATRACA_METRICS_TOKEN: token.optional(),
  CATRACA_SECRET: secret.optional(),
  CATRACA_TIME_ZONE: timeZoneField.optional(),
  CATRACA_CONNECTORS: z.string().default(''),
  CATRACA_REQUESTS_PER_SECOND: wholeNumber(1, 1_000_000).default(1000),
  CATRACA_SESSION_IDLE_MINUTES: wholeNumber(5, 43_200).default(30),
  CATRACA_SESSION_HOURS: wholeNumber(1, 720).default(8),
  CATRACA_LEASE_SECONDS: wholeNumber(1, 3600).default(15),
  CATRACA_MAX_STAY_HOURS: wholeNumber(1, 168).default(12),
  CATRACA_RETENTION_DAYS: wholeNumber(14, 36_500).default(730),
  CATRACA_DOOR_CODE_SECONDS: wholeNumber(1, 3600).default(30),
  CATRACA_GUESSES_PER_MINUTE: wholeNumber(1, 1000).default(20),
  CATRACA_LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
});

export type Environment = z.infer<typeof environmentSchema>;

export interface Settings {
  port: number;
  host: string;
  dataDir: string;
  databaseUrl: string | undefined;
  /** The certificates to trust instead of Node's, in PEM. */
  databaseCa?: string;
  redisUrl: string | undefined;
  redisCa?: string;
  redisSentinels?: { addresses: string[]; password: string | undefined };
  kafka: KafkaSettings | undefined;
  topicPrefix: string;
  adminToken: string;
  metricsToken: string | undefined;
  secret: string;
  /** Overrides the campus's zone as it is stored. */
  timeZone: string | undefined;
  /** The files and packages of connectors from outside Catraca. */
  plugins: string[];
  requestsPerSecond: number;
  sessionIdleMs: number;
  sessionMs: number;
  singleSignOn?: SingleSignOnSettings;
  leaseMs: number;
  maxStayMs: number;
  retentionMs: number;
  doorCodeMs: number;
  guessesPerMinute: number;
  logLevel: Environment['CATRACA_LOG_LEVEL'];
}

function refuseToStart(problems: string[]): never {
  throw new StartupError(['The settings cannot be used:', ...problems].join('\n  '));
}

/** Checks each variable on its own. An empty variable counts as unset. */
export function readEnvironment(env: NodeJS.ProcessEnv): Environment {
  const given = Object.entries(env).filter(([, value]) => value !== '');
  const parsed = environmentSchema.safeParse(Object.fromEntries(given));
  if (parsed.success) return parsed.data;
  return refuseToStart(parsed.error.issues.map((it) => `${String(it.path[0])}: ${it.message}`));
}

function missingVariables(env: Environment, services: readonly ServiceName[]): string[] {
  const reasons: Partial<Record<keyof Environment, string>> = {};
  if (services.length < SERVICE_NAMES.length) {
    reasons.KAFKA_BROKERS = 'to run one service alone: its events would not reach the others';
    reasons.DATABASE_URL = 'to run one service alone: each replica would count on its own';
  }
  if (env.REDIS_SENTINEL_PASSWORD) reasons.REDIS_SENTINELS = 'with REDIS_SENTINEL_PASSWORD';
  if (env.REDIS_SENTINELS) {
    reasons.REDIS_URL = "with REDIS_SENTINELS: redis://NAME, with the primary's name as its host";
  }
  if (env.DATABASE_URL) {
    reasons.REDIS_URL = 'with DATABASE_URL: each replica would spend the whole of every quota';
    reasons.CATRACA_ADMIN_TOKEN = 'with DATABASE_URL: every replica needs the same one';
    reasons.CATRACA_SECRET = reasons.CATRACA_ADMIN_TOKEN;
  }
  return Object.entries(reasons)
    .filter(([name]) => !(name in env))
    .map(([name, reason]) => `${name} is required ${reason}`);
}

/** Also refuses variables that are unsafe without others, and makes the secrets that embedded mode lacks. */
export function loadSettings(
  variables: NodeJS.ProcessEnv,
  services: readonly ServiceName[] = SERVICE_NAMES,
): Settings {
  const env = readEnvironment(variables);
  const problems = [
    ...missingVariables(env, services),
    ...kafkaProblems(env),
    ...signOnProblems(env),
  ];
  if (problems.length > 0) refuseToStart(problems);

  const dataDir = resolve(env.CATRACA_DATA_DIR);
  return {
    port: env.PORT,
    host: env.CATRACA_HOST,
    dataDir,
    databaseUrl: env.DATABASE_URL,
    databaseCa: env.DATABASE_CA_FILE,
    redisUrl: env.REDIS_URL,
    redisCa: env.REDIS_CA_FILE,
    redisSentinels: env.REDIS_SENTINELS && {
      addresses: env.REDIS_SENTINELS,
      password: env.REDIS_SENTINEL_PASSWORD,
    },
    kafka: kafkaSettings(env),
    topicPrefix: env.CATRACA_TOPIC_PREFIX,
    adminToken: env.CATRACA_ADMIN_TOKEN ?? keptSecret(dataDir, 'admin-token'),
    metricsToken: env.CATRACA_METRICS_TOKEN,
    secret: env.CATRACA_SECRET ?? keptSecret(dataDir, 'secret'),
    timeZone: env.CATRACA_TIME_ZONE,
    plugins: env.CATRACA_CONNECTORS.split(',').flatMap((name) => name.trim() || []),
    requestsPerSecond: env.CATRACA_REQUESTS_PER_SECOND,
    sessionIdleMs: env.CATRACA_SESSION_IDLE_MINUTES * MINUTE_MS,
    sessionMs: env.CATRACA_SESSION_HOURS * HOUR_MS,
    singleSignOn: signOnSettings(env),
    leaseMs: env.CATRACA_LEASE_SECONDS * 1000,
    maxStayMs: env.CATRACA_MAX_STAY_HOURS * HOUR_MS,
    retentionMs: env.CATRACA_RETENTION_DAYS * DAY_MS,
    doorCodeMs: env.CATRACA_DOOR_CODE_SECONDS * 1000,
    guessesPerMinute: env.CATRACA_GUESSES_PER_MINUTE,
    logLevel: env.CATRACA_LOG_LEVEL,
  };
}
