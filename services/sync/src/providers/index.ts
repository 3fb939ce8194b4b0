import { bedrock } from './bedrock/index.js';
import type { Extension } from './extension.js';
import { http } from './http/index.js';
import { httpPreview } from './http/preview/index.js';
import { ifood } from './ifood/index.js';
import { oneroster } from './oneroster/index.js';
import { sieg } from './sieg/index.js';

export const EXTENSIONS: Extension[] = [
  { connector: http, ...httpPreview },

  { connector: oneroster },

  { connector: sieg },

  ifood,

  bedrock,
];
