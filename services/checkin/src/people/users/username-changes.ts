import type { Session } from '@catraca/platform';
import { Injectable } from '@nestjs/common';

/** The new usernames, by the former ones. Null for a user who was deleted. */
export type Renames = Map<string, string | null>;
type Follower = (session: Session, renames: Renames) => Promise<void>;

/** Lets the folders that store usernames follow a change of one, in its transaction. */
@Injectable()
export class UsernameChanges {
  private readonly followers: Follower[] = [];

  follow(follower: Follower): void {
    this.followers.push(follower);
  }

  async announce(session: Session, former: string, username: string | null): Promise<void> {
    if (former === username) return;
    for (const follower of this.followers) await follower(session, new Map([[former, username]]));
  }
}
