import { analysis } from './bedrock/analysis.suite.js';
import { documents } from './bedrock/documents.suite.js';
import { habits } from './bedrock/habits.suite.js';
import { projects } from './bedrock/projects.suite.js';
import { questions } from './bedrock/questions.suite.js';
import { setbacks } from './bedrock/setbacks.suite.js';
import { sixUsers } from './bedrock/six-users.suite.js';
import { useCatraca } from './support/deployment.js';

const catraca = useCatraca(
  { checkin: 1, sync: 2 },
  {
    CATRACA_LEASE_SECONDS: '5',
    // Each of these would change what the SDK does, had the connector left it the choice.
    AWS_BEARER_TOKEN_BEDROCK: 'dummy-key-from-the-environment',
    AWS_MAX_ATTEMPTS: '3',
    AWS_EC2_METADATA_DISABLED: 'true',
  },
);

describe('documents', () => documents(catraca));
describe('exhaustive analysis', () => analysis(catraca));
describe('provider errors', () => setbacks(catraca));
describe("a model's habits", () => habits(catraca));
describe('projects', () => projects(catraca));
describe('questions', () => questions(catraca));
describe('six users', () => sixUsers(catraca));
