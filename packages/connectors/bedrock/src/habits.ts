import { naturalId, type Collection } from '@catraca/connector-kit';
import { USUAL_THINKING_TOKENS, type BedrockTask } from './settings.js';
import { allowanceUnder } from './tokens.js';

/** What a connection has learnt of a model from its replies. No API of Bedrock's tells it. */
export interface Habits {
  refusesSystemPrompt?: true;
  /** It thinks before it writes, and both count against `maxTokens`. */
  thinks?: true;
  /** The highest `maxTokens` that it takes. */
  mostOutput?: number;
}

const HABITS: Collection<Habits> = { name: 'habits', scope: 'connection' };

export async function habitsOf({ state, settings }: BedrockTask): Promise<Habits> {
  return (await state(HABITS).get(naturalId(settings.modelId))) ?? {};
}

/** Stored at once, so that the calls that are queued behind this one know it too. */
export async function learn({ state, settings }: BedrockTask, habit: Habits): Promise<Habits> {
  const key = naturalId(settings.modelId);
  const change = (known: Habits = {}): Habits => ({ ...known, ...habit });
  return (await state(HABITS).change(key, change, { outlastsOutage: true })) as Habits;
}

/** The `maxTokens` of a call: what the settings allow this model, within its own limit and the quota. */
export function roomFor({ settings, limit }: BedrockTask, habits: Habits): number {
  // A connection from an earlier release has no `thinkingTokens`.
  const { burndown, thinkingTokens = USUAL_THINKING_TOKENS } = settings;
  const wanted = settings.maxTokens + (habits.thinks ? thinkingTokens : 0);
  const maxTokens = Math.min(wanted, habits.mostOutput ?? Infinity);
  return allowanceUnder(limit, { maxTokens, burndown }).output;
}
