import { AuditEntry } from './audit-entry.entity.js';

/** Writing the audit trail, which every other folder does. `privacy` reads it. */
export const auditing = { controllers: [], providers: [], entities: [AuditEntry] };
