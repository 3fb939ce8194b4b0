import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Database } from '@catraca/platform';
import {
  secretFingerprint,
  SERVICE_NAMES,
  StartupError,
  type Settings,
} from '@catraca/platform/basics';
import { advanceMove, holdsData, readMove } from './destination.js';

/** Keeps a server on MySQL from serving an empty campus, half a copy, or one whose tokens are void. */
export async function refuseUnmoved({ dataDir, secret }: Settings, mysql: Database): Promise<void> {
  const move = await readMove(mysql);
  if (move?.stage === 'copying') {
    throw new StartupError(
      'A move into DATABASE_URL has not finished. If it was interrupted, run "catraca move" again.',
    );
  }
  if (move?.stage === 'verified') {
    if (move.secretFingerprint !== secretFingerprint(secret)) {
      throw new StartupError(
        'CATRACA_SECRET is not the secret of the data that was moved here, so its tokens, badges and ' +
          'connections\' secrets would be void. Set it to what the old server had: the file "secret" of its data folder.',
      );
    }
    await advanceMove(mysql, 'served');
  }
  const hasEmbeddedData = SERVICE_NAMES.some((name) => existsSync(join(dataDir, `${name}.db`)));
  if (move || !hasEmbeddedData || (await holdsData(mysql))) return;
  throw new StartupError(
    `${dataDir} holds embedded data and DATABASE_URL holds none, so this would start an empty campus.\n` +
      '  To bring the data along: stop the embedded server, and run "catraca move".\n' +
      '  To start afresh: move that folder away, or set CATRACA_DATA_DIR to another.',
  );
}
