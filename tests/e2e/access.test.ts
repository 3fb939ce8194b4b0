import { routes } from './access/routes.suite.js';
import { useHalves } from './access/two-halves.js';
import { useCatraca } from './support/deployment.js';

const catraca = useCatraca();
const halves = useHalves(catraca.api);

describe('every route, for every role and scope', () => routes(catraca, halves));
