// How a document's text is cut into passages, how to say what it lacks, and how to lay out an answer.
import portuguese from './pt-BR.json' with { type: 'json' };

export * from './outline.js';
export * from './passages.js';
export * from './unread-parts.js';

/** The warnings about documents, by code. They are kept here because downloads need them too. */
export const WARNINGS_IN_PORTUGUESE: Record<string, string> = portuguese;
