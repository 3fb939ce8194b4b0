import { codeFields, toMessage, type Message } from '@catraca/platform';
import { z } from 'zod';

export const messageSchema = z.object({ text: z.string(), ...codeFields });

/** A stored text with its code. An earlier release writes only the text, which then shows as it is. */
export function storedMessage(text: string, said: Message | null): Message {
  return said?.text === text ? said : toMessage(text);
}
