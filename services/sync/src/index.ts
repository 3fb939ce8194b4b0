export type { ConnectionView } from './connections/connection.schemas.js';
export { readFiscalFile } from './fiscal/fiscal-file.js';
export { MAX_XML_BYTES, UnreadableFile } from './fiscal/xml.js';
export type { JobView } from './jobs/job.schemas.js';
export { syncService } from './service.js';
