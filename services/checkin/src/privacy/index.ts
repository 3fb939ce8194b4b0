import { ErasuresController } from './erasures.controller.js';
import { RetentionController } from './retention.controller.js';
import { Retention } from './retention.js';

/** Erasing a student on request, and forgetting what is past the retention period. */
export const privacy = {
  controllers: [ErasuresController, RetentionController],
  providers: [Retention],
  entities: [],
};
