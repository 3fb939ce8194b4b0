import { X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { wholeNumber } from './whole-number.js';

const SASL_MECHANISMS = ['plain', 'scram-sha-256', 'scram-sha-512'] as const;
const SASL_VARIABLES = ['KAFKA_SASL_MECHANISM', 'KAFKA_USERNAME', 'KAFKA_PASSWORD'] as const;

/** A path, which becomes the certificates in that file. TLS would ignore one that it cannot read. */
const caFile = z.string().transform((path, context) => {
  try {
    const pem = readFileSync(path, 'utf8');
    new X509Certificate(pem);
    return pem;
  } catch (error) {
    const { syscall, code } = error as NodeJS.ErrnoException;
    context.addIssue(syscall ? `cannot be read (${code})` : 'must hold certificates in PEM');
    return z.NEVER;
  }
});

const addresses = z
  .string()
  .transform((list) => list.split(',').map((address) => address.trim()))
  .refine(
    (list) => list.every((address) => /^[\w.-]+:\d{1,5}$/.test(address)),
    'must be host:port, or several with commas between them',
  );

/** How to reach MySQL, Redis and Kafka. */
export const serverVariables = z.object({
  DATABASE_URL: z
    .url({ protocol: /^mysql$/, abort: true, error: 'must be mysql://user:password@host/database' })
    .refine((url) => new URL(url).pathname.length > 1, 'must end in the name of a database')
    .optional(),
  DATABASE_CA_FILE: caFile.optional(),
  REDIS_URL: z.url({ protocol: /^rediss?$/, error: 'must be redis://host:port' }).optional(),
  REDIS_CA_FILE: caFile.optional(),
  REDIS_SENTINELS: addresses.optional(),
  REDIS_SENTINEL_PASSWORD: z.string().optional(),
  KAFKA_BROKERS: addresses.optional(),
  KAFKA_TLS: z.stringbool({ error: 'must be true or false' }).optional(),
  KAFKA_CA_FILE: caFile.optional(),
  KAFKA_SASL_MECHANISM: z
    .string()
    .toLowerCase()
    .pipe(z.enum(SASL_MECHANISMS, `must be one of ${SASL_MECHANISMS.join(', ')}`))
    .optional(),
  KAFKA_USERNAME: z.string().optional(),
  KAFKA_PASSWORD: z.string().optional(),
  CATRACA_TOPIC_PREFIX: z
    .string()
    .regex(/^[\w.-]{1,32}$/, 'must be up to 32 letters, digits, dots, hyphens or underscores')
    .default(''),
  CATRACA_TOPIC_PARTITIONS: wholeNumber(1, 1000).default(6),
  CATRACA_TOPIC_REPLICATION: wholeNumber(1, 100).optional(),
});

type ServerVariables = z.infer<typeof serverVariables>;

export interface KafkaSettings {
  brokers: string[];
  tls: { ca: string | undefined } | undefined;
  sasl:
    { mechanism: (typeof SASL_MECHANISMS)[number]; username: string; password: string } | undefined;
  /** For the topics that are missing. With no `replication`, the broker's default. */
  partitions: number;
  replication: number | undefined;
}

export function kafkaProblems(env: ServerVariables): string[] {
  const given = SASL_VARIABLES.find((name) => name in env);
  const problems = SASL_VARIABLES.filter((name) => given && !(name in env)).map(
    (name) => `${name} is required with ${given}`,
  );
  if (env.KAFKA_CA_FILE && env.KAFKA_TLS === false) {
    problems.push('KAFKA_CA_FILE asks for TLS, and KAFKA_TLS turns it off');
  }
  return problems;
}

export function kafkaSettings(env: ServerVariables): KafkaSettings | undefined {
  if (!env.KAFKA_BROKERS) return undefined;
  const { KAFKA_SASL_MECHANISM: mechanism, KAFKA_CA_FILE: ca } = env;
  const { KAFKA_USERNAME: username = '', KAFKA_PASSWORD: password = '' } = env;
  return {
    brokers: env.KAFKA_BROKERS,
    // A password goes in the clear only when the operator says so.
    tls: (env.KAFKA_TLS ?? Boolean(ca ?? mechanism)) ? { ca } : undefined,
    sasl: mechanism && { mechanism, username, password },
    partitions: env.CATRACA_TOPIC_PARTITIONS,
    replication: env.CATRACA_TOPIC_REPLICATION,
  };
}
