import { Review } from '../timetable/reviews.js';
import { Horizon } from './horizon.js';
import { RegistersController } from './registers/registers.controller.js';
import { AtRiskController } from './risk/at-risk.controller.js';
import { Reviewer } from './risk/reviewer.js';
import { Standing } from './risk/standing.entity.js';
import { DoorCodeController } from './rolls/door-code.controller.js';
import { Mark } from './rolls/mark.entity.js';
import { RollsController } from './rolls/rolls.controller.js';
import { RulesController } from './rules.controller.js';
import { ChosenRules } from '../timetable/attendance-rules.js';

/**
 * Who came to class. A meeting's roll and a class's register are worked out from the scans at each
 * request. Only who is at risk is stored, since that list covers the whole campus.
 */
export const attendance = {
  controllers: [
    RollsController,
    DoorCodeController,
    RegistersController,
    AtRiskController,
    RulesController,
  ],
  providers: [Reviewer],
  entities: [ChosenRules, Horizon, Mark, Review, Standing],
};
