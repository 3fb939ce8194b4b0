export * from './load-list.js';
export * from './read-list.js';
