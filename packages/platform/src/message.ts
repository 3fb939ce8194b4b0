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

/**
 * The message of a zod check. zod carries only the text, by which `toMessage` finds the code. Each
 * text is kept for good, so one that quotes the input goes through `addComplaint` instead.
 */
export function complaint(code: string, text: string, params?: Params): string {
  complaints.set(text, message(code, text, params));
  return text;
}

/** Refuses a value from inside a `superRefine` or a `transform`. */
export function addComplaint(
  context: z.RefinementCtx,
  said: Message,
  ...path: PropertyKey[]
): void {
  context.addIssue({ code: 'custom', message: said.text, params: { said }, path });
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
