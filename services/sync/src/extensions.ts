import { bedrock } from './connectors/bedrock/index.js';
import { http } from './connectors/http/index.js';
import { httpPreview } from './connectors/http/preview/index.js';
import { ifood } from './connectors/ifood/index.js';
import { oneroster } from './connectors/oneroster/index.js';
import { sieg } from './connectors/sieg/index.js';
import { siscomex } from './connectors/siscomex/index.js';
import { erasure } from './erasure/index.js';
import type { Extension } from './extension.js';
import { lostChanges } from './restore/lost-changes.js';

export const EXTENSIONS: Extension[] = [
  { connector: http },
  httpPreview,
  { connector: oneroster },
  siscomex,
  sieg,
  ifood,
  bedrock,
  erasure,
  lostChanges,
];
