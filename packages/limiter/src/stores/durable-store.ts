import { emptyState, type KeyState } from '../ledger/key-state.js';
import { keysOf, type Batch, type Reply } from '../ledger/protocol.js';
import { MemoryStore } from './memory-store.js';
import { occasionalCleaner, readEntries, type Persistence } from './persistence.js';

const PREFIX = 'state:';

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
    return reply;
  }

  private async load(): Promise<void> {
    const saved = readEntries<KeyState>(await this.persistence.load(), PREFIX, Date.now());
    for (const [key, state] of saved) this.states.set(key, state);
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
