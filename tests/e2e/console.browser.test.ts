import { join } from 'node:path';
import { admin } from './console/admin.suite.js';
import { FakeCamera } from './console/devices.js';
import { firstRun } from './console/first-run.suite.js';
import { harness } from './console/harness.suite.js';
import { imports } from './console/imports.suite.js';
import { kiosk } from './console/kiosk.suite.js';
import { offline } from './console/offline.suite.js';
import { pages } from './console/pages.suite.js';
import { people } from './console/people.suite.js';
import { phone } from './console/phone.suite.js';
import { retention } from './console/retention.suite.js';
import { signIn } from './console/sign-in.suite.js';
import { useBrowser } from './support/browser.js';
import { useCatraca } from './support/deployment.js';

const catraca = useCatraca();
const camera = new FakeCamera(() => join(catraca.folder, 'camera.y4m'));
const browser = useBrowser(catraca, () => camera.flags());

// It needs the install to be empty.
describe('first run', () => firstRun(catraca, browser));
describe('the checks on every page', () => harness(browser));
describe('signing in', () => signIn(catraca, browser));
describe('the kiosk', () => kiosk(catraca, browser, camera));
describe('the kiosk with no network', () => offline(catraca, browser));
describe("a student's phone", () => phone(catraca, browser, camera));
describe('administration', () => admin(catraca, browser));
describe('importing', () => imports(catraca, browser));
describe('people and their sessions', () => people(catraca, browser));
describe('every page', () => pages(catraca, browser));
// Last, because it restarts the server with another period.
describe('a shorter retention period', () => retention(catraca, browser));
