import { z } from 'zod';

type Value = string | number | boolean | null | undefined | Message;
export type Params = Record<string, Value | readonly Value[]>;

/** English for people, with a code and parameters from which a client can say it in another language. */
export interface Message {
  code: string;
  text: string;
  params: Params;
}

/** Write the code and the parameters' names out: a test reads them to check each translation. */
export function message(code: string, text: string, params: Params = {}): Message {
  return { code, text, params };
}

const complaints = new Map<string, Message>();

/** A fixed message for a zod check. zod carries only the text, by which `toMessage` finds the code. */
export function complaint(code: string, text: string): string {
  complaints.set(text, message(code, text));
  return text;
}

/** Text that has no code, such as a plug-in's, is shown as it is in every language. */
export function toMessage(said: string | Message): Message {
  if (typeof said !== 'string') return said;
  return complaints.get(said) ?? message('text', said, { text: said });
}

/** What a reply has beside a message's text. */
export const codeFields = {
  code: z.string().describe('Names the text, for translation.'),
  params: z.record(z.string(), z.unknown()).describe('The values in the text.'),
};
