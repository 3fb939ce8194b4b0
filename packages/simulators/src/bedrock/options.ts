import { z } from 'zod';
import { count, portOption } from '../simulator.js';

export const bedrockOptions = z.strictObject({
  port: portOption,
  callsPerSecond: count.default(5),
  tokensPerWindow: count.default(200_000),
  windowMs: count.default(60_000),
  tokensPerDay: count.default(100_000_000),
  burndown: count.default(5),
  contextTokens: count.default(200_000),
  latencyMs: z.int().min(0).default(200),
  throttleEvery: z.int().min(0).default(0).describe('Throttles every nth call. 0 for none.'),
  truncateEvery: z.int().min(0).default(0).describe('Cuts every nth reply short. 0 for none.'),
});
export type BedrockOptions = z.infer<typeof bedrockOptions>;
