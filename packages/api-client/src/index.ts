export * from './api-error.js';
export * from './client.js';
export * from './generated.js';
export type * from './routes.js';
