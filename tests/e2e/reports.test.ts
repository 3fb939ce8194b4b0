import { cards } from './reports/cards.suite.js';
import { decisions } from './reports/decisions.suite.js';
import { directory } from './reports/directory.suite.js';
import { figures } from './reports/figures.suite.js';
import { histories } from './reports/histories.suite.js';
import { imports } from './reports/imports.suite.js';
import { largeImports } from './reports/large-imports.suite.js';
import { live } from './reports/live.suite.js';
import { rebuild } from './reports/rebuild.suite.js';
import { rosters } from './reports/rosters.suite.js';
import { spreadsheets } from './reports/spreadsheets.suite.js';
import { workbooks } from './reports/workbooks.suite.js';
import { useCatraca } from './support/deployment.js';

const catraca = useCatraca({ checkin: 1, sync: 1, analytics: 2 });

// The order matters: histories and rosters each need a campus that holds nothing but their own.
describe('seeded histories', () => histories(catraca));
describe('rosters', () => rosters(catraca));
describe('reports', () => figures(catraca));
describe('rebuilding', () => rebuild(catraca));
describe('the live stream', () => live(catraca));
describe('imports', () => imports(catraca));
describe('spreadsheets', () => spreadsheets(catraca));
describe('staff decisions', () => decisions(catraca));
describe('cards', () => cards(catraca));
describe('search and export', () => directory(catraca));
describe('exports as workbooks', () => workbooks(catraca));
describe('large imports', () => largeImports(catraca));
