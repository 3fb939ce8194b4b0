import { CatchUp } from './catch-up.js';
import { Destination } from './destination.entity.js';
import { DestinationsController } from './destinations.controller.js';
import { DestinationGauges } from './gauges.js';
import { DestinationRunner } from './runner.js';

/** Keeps tables in users' own databases in step with the change feed. */
export const destinations = {
  controllers: [DestinationsController],
  providers: [CatchUp, DestinationRunner, DestinationGauges],
  entities: [Destination],
};
