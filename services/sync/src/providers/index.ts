import type { Extension } from './extension.js';
import { ifood } from './ifood/index.js';

export const EXTENSIONS: Extension[] = [ifood];
