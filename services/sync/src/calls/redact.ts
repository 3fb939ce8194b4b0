import { unescape } from 'node:querystring';
import { stringifyExactJson, type Fault, type Message } from '@catraca/connector-kit';

const SHORTEST_SECRET = 4;
const MAX_CAUSE_LENGTH = 1000;
const MAX_EXPLANATION_LENGTH = 500;
/** A reply may be huge. This is far more than what is kept, so no secret is cut where it would show. */
const MAX_SEARCHED_LENGTH = 100_000;

export function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return value.length < SHORTEST_SECRET ? [] : [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

const hexOf = (character: string): string => character.charCodeAt(0).toString(16).padStart(4, '0');

/** As it stands in plain text, a URL, a form, JSON and XML, by the habits of common libraries. */
function writtenForms(secret: string): string[] {
  const inJson = JSON.stringify(secret).slice(1, -1);
  const inUrl = encodeURIComponent(secret.toWellFormed());
  return [
    secret,
    inUrl,
    inUrl.replace(/%../g, (it) => it.toLowerCase()),
    inUrl.replaceAll('%2F', '/'),
    new URLSearchParams({ '': secret }).toString().slice(1),
    inJson,
    inJson.replaceAll('/', '\\/'),
    inJson.replace(/[+&<>']/g, (it) => `\\u${hexOf(it).toUpperCase()}`),
    inJson.replace(/[=&<>']/g, (it) => `\\u${hexOf(it)}`),
    inJson.replace(/[&<>]/g, (it) => `\\u${hexOf(it)}`),
    secret.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;'),
  ];
}

/** A key may be stored already percent-encoded, and be sent decoded. */
export function spellingsOf(secret: string): string[] {
  if (/^[\w.-]*$/.test(secret)) return [secret];
  return [...new Set([secret, unescape(secret)].flatMap(writtenForms))];
}

function withoutSecrets(text: string, secrets: unknown): string {
  // Longest first: removing a secret that is part of another would leave the rest of that one.
  const spellings = textsIn(secrets)
    .flatMap(spellingsOf)
    .sort((a, b) => b.length - a.length);
  return spellings.reduce((rest, secret) => rest.replaceAll(secret, '[secret]'), text);
}

/** Makes a cause fit to store and show, even if a provider or a library quoted a secret in it. */
export function redact(text: string, secrets: unknown): string {
  return withoutSecrets(text, secrets).slice(0, MAX_CAUSE_LENGTH).toWellFormed();
}

/** A provider's own words as one short line, with no secret and nothing that a terminal would obey. */
export function tidyExplanation(text: string | undefined, secrets: unknown): string | undefined {
  if (text === undefined) return undefined;
  const line = withoutSecrets(text.slice(0, MAX_SEARCHED_LENGTH), secrets)
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  const isLong = line.length > MAX_EXPLANATION_LENGTH;
  return (
    (isLong ? `${line.slice(0, MAX_EXPLANATION_LENGTH - 1)}…` : line).toWellFormed() || undefined
  );
}

/** Redacts every text in a message, those in its parameters too. */
export function redactMessage({ code, text, params }: Message, secrets: unknown): Message {
  const clean = (value: unknown): unknown => {
    if (typeof value === 'string') return redact(value, secrets);
    if (Array.isArray(value)) return value.map(clean);
    if (typeof value !== 'object' || value === null) return value;
    // A plug-in in JavaScript may give any object, such as a date or a part of a reply.
    const isMessage = 'code' in value && 'text' in value && 'params' in value;
    return isMessage ? redactMessage(value as Message, secrets) : clean(stringifyExactJson(value));
  };
  const cleaned = Object.entries(params).map(([name, value]) => [name, clean(value)]);
  return {
    code,
    text: redact(text, secrets),
    params: Object.fromEntries(cleaned) as typeof params,
  };
}

export function redactFault({ cause, said, explanation }: Fault, secrets: unknown): Fault {
  return {
    cause: redact(cause, secrets),
    said: said && redactMessage(said, secrets),
    explanation: tidyExplanation(explanation, secrets),
  };
}
