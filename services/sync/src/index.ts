export type { ConnectionView } from './setup/connection.schemas.js';
export { readFiscalFile } from './providers/sieg/fiscal/fiscal-file.js';
export { MAX_XML_BYTES, UnreadableFile } from './providers/sieg/fiscal/xml.js';
export type { JobView } from './jobs/job.schemas.js';
export { syncService } from './service.js';
