import { harness } from './console/harness.suite.js';
import { signIn } from './console/sign-in.suite.js';
import { useBrowser } from './support/browser.js';
import { useCatraca } from './support/deployment.js';

const catraca = useCatraca();
const browser = useBrowser(catraca);

describe('the checks on every page', () => harness(browser));
describe('signing in', () => signIn(catraca, browser));
