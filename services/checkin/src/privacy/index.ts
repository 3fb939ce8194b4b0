import { CopyController } from './copy.controller.js';
import { ErasuresController } from './erasures.controller.js';
import { RetentionController } from './retention.controller.js';
import { Retention } from './retention.js';
import { AuditController } from './trail/audit.controller.js';

/** Reading the audit trail, copying or erasing a student's data, and forgetting what is old. */
export const privacy = {
  controllers: [AuditController, CopyController, ErasuresController, RetentionController],
  providers: [Retention],
  entities: [],
};
