import { DeletionsController } from './deletions.controller.js';
import { RepublishController } from './republish.controller.js';

/** An administrator's work on all the other folders: deleting, republishing and restoring. */
export const maintenance = {
  controllers: [DeletionsController, RepublishController],
  providers: [],
  entities: [],
};
