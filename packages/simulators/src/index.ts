import { startBedrock } from './bedrock/index.js';
import { bedrockOptions } from './bedrock/runtime.js';
import { httpOptions, startHttpApi } from './http/index.js';
import { icalendarOptions, startFeed } from './icalendar/index.js';
import { ifoodOptions } from './ifood/options.js';
import { startIfood } from './ifood/server.js';
import { onerosterOptions, startOneRoster } from './oneroster/index.js';
import { startSieg } from './sieg/index.js';
import { siegOptions } from './sieg/options.js';
import type { Simulator } from './simulator.js';
import { siscomexOptions } from './siscomex/options.js';
import { startSiscomex } from './siscomex/portal.js';

export { startBedrock, startHttpApi, startIfood, startOneRoster, startSieg, startSiscomex };
export { makeFeedEvent, startFeed } from './icalendar/index.js';
export { makeClass, makeClasses, makeEnrollment, makeTeacher } from './oneroster/classes.js';
export { makeStudent, type RosterUser } from './oneroster/users.js';
export { makeSiegCompany, makeSiegDocument, makeSiegEvent } from './sieg/documents.js';
export type { Simulation, Simulator } from './simulator.js';
export { makeSimulatedDue, moveDue, simulatedInvoiceKey } from './siscomex/declarations.js';
export { SISCOMEX_USER } from './siscomex/routes.js';

/** By the name of the connector that each one serves. */
export const SIMULATORS: Record<string, Simulator> = {
  http: { options: httpOptions, start: startHttpApi },
  oneroster: { options: onerosterOptions, start: startOneRoster },
  icalendar: { options: icalendarOptions, start: startFeed },
  siscomex: { options: siscomexOptions, start: startSiscomex },
  sieg: { options: siegOptions, start: startSieg },
  ifood: { options: ifoodOptions, start: startIfood },
  bedrock: { options: bedrockOptions, start: startBedrock },
};
