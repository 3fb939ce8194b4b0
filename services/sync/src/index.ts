export type { ConnectionView } from './connections/connection.schemas.js';
export type { JobView } from './jobs/job.schemas.js';
export { syncService } from './service.js';
