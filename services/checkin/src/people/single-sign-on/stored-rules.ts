import type { Actor } from '@catraca/events';
import { message, refuseStale, type Session } from '@catraca/platform';
import { isEqual } from 'es-toolkit';
import { audit } from '../../audit/audit.js';
import { roleOf } from './apply-rules.js';
import { endAccessOf } from './identities.js';
import { Identity, StoredRules } from './identity.entities.js';
import type { Rules } from './rules.schemas.js';

const NO_RULES: StoredRules = { id: 'rules', rules: { roles: [] }, version: 1 };

export async function readRules(session: Session): Promise<StoredRules> {
  const [stored = NO_RULES] = await session.findBy(StoredRules, 'id', [NO_RULES.id]);
  return stored;
}

/** A field for each rule, so that the trail shows just those that changed. */
const forTheTrail = ({ roles, ...others }: Rules): object => ({
  ...others,
  ...Object.fromEntries(roles.map((rule, at) => [`rule ${at + 1}`, rule])),
});

/** Signs out the users to whom the new rules give something else, by the claims last received. */
export async function saveRules(
  session: Session,
  rules: Rules,
  version: number | undefined,
  actor: Actor,
): Promise<StoredRules> {
  await session.insertMissing(StoredRules, [NO_RULES]);
  const [before = NO_RULES] = await session.lock(StoredRules, [NO_RULES.id]);
  refuseStale(before, version);
  const after = { id: before.id, rules, version: before.version + 1 };
  await session.update(StoredRules, [after]);

  for (const { userId, claims } of await session.select(Identity, 'WHERE userId IS NOT NULL', [])) {
    if (isEqual(roleOf(claims, before.rules.roles), roleOf(claims, rules.roles))) continue;
    await endAccessOf(session, { userId });
  }
  await audit(session, actor, {
    action: message('sign_on_rules.edited', 'Changed the rules of single sign-on'),
    subject: { type: 'sign_on_rules' },
    before: forTheTrail(before.rules),
    after: forTheTrail(rules),
  });
  return after;
}
