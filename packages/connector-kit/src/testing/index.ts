// Runs a connector in memory, with no server, database, limiter or socket.
export { TestReply, type Call, type Provider } from './fake-provider.js';
export { TestConnection, type TestOptions } from './test-connection.js';
export type { TestJob } from './test-job.js';
