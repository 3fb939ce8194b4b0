import { fail, message, type Collection, type TaskEnd } from '@catraca/connector-kit';
import type { BedrockTask } from './settings.js';

/** One hard chunk fails alone. After this many in a row, the rest of the job is not paid for. */
const OVERRUNS_TO_STOP = 2;

/** The latest calls of a job that had all the `room` there is, and spent it thinking. */
interface Overruns {
  room: number;
  count: number;
}

const OVERRUNS: Collection<Overruns> = { name: 'overruns', scope: 'job' };
const KEY = 'thinking';

export function thoughtTooLong(room: number): TaskEnd {
  const text =
    `The model spends all ${room} tokens of a call thinking, and leaves no reply. ` +
    "Raise the connection's maxTokens or thinkingTokens, and its token limit if need be, or use another model";
  return fail(message('thought_too_long', text, { room }));
}

export async function noteOverrun({ state }: BedrockTask, room: number): Promise<void> {
  await state(OVERRUNS).change(KEY, (it) => ({
    room,
    count: it?.room === room ? it.count + 1 : 1,
  }));
}

/** A whole reply shows that the model can do the job. */
export async function clearOverruns({ state }: BedrockTask): Promise<void> {
  if (await state(OVERRUNS).get(KEY)) await state(OVERRUNS).change(KEY, () => undefined);
}

/** More room lets the job go on. */
export async function isHopeless({ state }: BedrockTask, room: number): Promise<boolean> {
  const overruns = await state(OVERRUNS).get(KEY);
  return overruns !== undefined && overruns.count >= OVERRUNS_TO_STOP && room <= overruns.room;
}
