import { emptyState, FORMAT, type KeyState } from '../ledger/key-state.js';
import { keysOf, type Batch, type Reply } from '../ledger/protocol.js';
import { MemoryStore } from './memory-store.js';
import { occasionalCleaner, readEntries, type Persistence } from './persistence.js';

const PREFIX = 'state:';
const LOSS = 'loss';
/** Past the longest window. */
const LOSS_MATTERS_MS = 368 * 86_400_000;

export async function loadDurableState(
  persistence: Persistence,
): Promise<{ states: Map<string, KeyState>; lostAt: number | undefined }> {
  const saved = await persistence.load();
  return {
    states: readEntries<KeyState>(saved, PREFIX, Date.now()),
    lostAt: readEntries<{ at: number }>(saved, LOSS, Date.now()).get('')?.at,
  };
}

/** Limits for one process at a time, saved before a permit is handed out. */
export class DurableStore extends MemoryStore {
  private readonly unsavedKeys = new Set<string>();
  private readonly clean: (now: number) => Promise<void>;
  private isLoaded = false;
  private previous: Promise<unknown> = Promise.resolve();

  constructor(private readonly persistence: Persistence) {
    super();
    this.clean = occasionalCleaner(persistence);
  }

  /** For state that was restored from a backup: from the next start, every window counts as spent. */
  static markLost(persistence: Persistence): Promise<void> {
    const at = Date.now();
    const value = JSON.stringify({ format: FORMAT, at });
    return persistence.save([{ key: LOSS, value, expiresAt: at + LOSS_MATTERS_MS }]);
  }

  /** One at a time, so that an older state never overwrites a newer one. */
  override apply(batch: Batch): Promise<Reply> {
    const reply = this.previous.then(() => this.applyAndSave(batch));
    this.previous = reply.catch(() => undefined);
    return reply;
  }

  private async applyAndSave(batch: Batch): Promise<Reply> {
    if (!this.isLoaded) await this.load();
    await this.clean(Date.now());
    const reply = await super.apply(batch);
    for (const [index, operation] of batch.operations.entries()) {
      const wasRefused = operation.op === 'take' && reply.outcomes[index] !== 'granted';
      if (wasRefused || operation.op === 'read') continue;
      for (const key of keysOf(operation)) this.unsavedKeys.add(key);
    }
    if (this.unsavedKeys.size > 0) await this.save();
    if (this.lostAt !== undefined && batch.operations.some(({ op }) => op === 'lift')) {
      await this.persistence.save([{ key: LOSS, value: '{}', expiresAt: 0 }]);
      this.lostAt = undefined;
    }
    return reply;
  }

  private async load(): Promise<void> {
    const { states, lostAt } = await loadDurableState(this.persistence);
    for (const [key, state] of states) this.states.set(key, state);
    this.lostAt = lostAt;
    this.isLoaded = true;
  }

  private async save(): Promise<void> {
    const entries = [...this.unsavedKeys].map((key) => {
      const state = this.states.get(key) ?? emptyState();
      return { key: PREFIX + key, value: JSON.stringify(state), expiresAt: state.expiresAt };
    });
    await this.persistence.save(entries);
    this.unsavedKeys.clear();
  }
}
