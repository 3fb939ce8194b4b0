import { kills } from './destinations/kills.suite.js';
import { useCatraca } from './support/deployment.js';

const catraca = useCatraca({ sync: 2 });

describe("two replicas, writing into Catraca's own database", () =>
  kills(catraca, () => catraca.servers.env.DATABASE_URL));
