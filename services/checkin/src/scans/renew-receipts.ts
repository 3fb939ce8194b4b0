import type { Session } from '@catraca/platform';
import { Receipt } from './scan.entities.js';

/**
 * For receipts whose reply is given again. InnoDB shows a commit to others before it is on the disk, and
 * only a transaction that changes something waits for all that came before it to get there.
 */
export function renewReceipts(session: Session, receipts: Receipt[]): Promise<void> {
  const renewed = receipts.map(({ id, createdAt }) => ({ id, createdAt: createdAt + 1 }));
  return session.update(Receipt, renewed, ['createdAt']);
}
