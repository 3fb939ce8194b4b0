import { http } from './connectors/http/index.js';
import { oneroster } from './connectors/oneroster/index.js';
import type { Extension } from './extension.js';

export const EXTENSIONS: Extension[] = [{ connector: http }, { connector: oneroster }];
