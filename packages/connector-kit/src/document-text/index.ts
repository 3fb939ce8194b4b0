// How a document's text is cut into passages, and how to say what the text lacks.
export * from './passages.js';
export * from './unread-parts.js';
