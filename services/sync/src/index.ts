export type { ConnectionView } from './setup/connection.schemas.js';
export type { JobView } from './jobs/job.schemas.js';
export { syncService } from './service.js';
export type { Translator } from './hosting/reports/translator.js';
