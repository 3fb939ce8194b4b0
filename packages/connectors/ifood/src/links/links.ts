import {
  badCredentials,
  clock,
  defineAction,
  isoTime,
  isRefusal,
  message,
  MINUTE_MS,
  newId,
  notFound,
  Problem,
  readShape,
  secretField,
  TaskEnd,
  timeField,
  words,
  z,
  type Grant,
} from '@catraca/connector-kit';
import { askForToken, postForm, readToken, type Token } from '../api.js';
import { fields } from '../labels.js';
import type { IfoodActionContext, IfoodContext } from '../settings.js';
import { grantLogin, GRANTS, linkShops, updateGrant, VERIFIERS } from './grants.js';

// The two steps by which an owner lets a distributed application read their shops.

/** The owner may enter the link code in its last second, and the code they get lasts a while more. */
const GRACE_MS = 15 * MINUTE_MS;

const userCodeSchema = z.object({
  userCode: z.string().min(1),
  authorizationCodeVerifier: z.string().min(1).max(4096),
  verificationUrl: z.string(),
  verificationUrlComplete: z.string().nullish(),
  expiresIn: z.coerce.number().positive().max(86_400).catch(600),
});

export const merchantSchema = fields(
  { id: z.string(), name: z.string().nullable() },
  { labels: { id: words('Shop id', 'Id da loja'), name: words('Shop', 'Loja') } },
).strip();

function refuseCentralised({ settings }: IfoodContext): void {
  if (settings.authorization === 'distributed') return;
  const text = "A centralised application is given its shops in iFood's own portal.";
  throw new Problem(409, 'not_distributed', text);
}

export const beginLink = defineAction({
  name: 'begin-link',
  label: words('Get a link code for an owner', 'Gerar código de vínculo para o lojista'),
  roles: ['admin'],
  input: z.strictObject({}),
  output: fields({
    id: z.string(),
    userCode: z.string(),
    verificationUrl: z.string(),
    expiresAt: timeField,
  }).meta({ id: 'IfoodLinkCode' }),
  async run(context: IfoodActionContext) {
    refuseCentralised(context);
    const reply = await postForm(context, 'userCode', {});
    if (isRefusal(reply)) {
      const text = `iFood gave this client id no link code (HTTP ${reply.status})`;
      throw badCredentials(message('ifood_no_link_code', text, { status: reply.status }));
    }
    const link = readShape(reply, userCodeSchema);
    const [id, createdAt] = [newId(), clock.now()];
    const expiresAt = createdAt + Math.floor(link.expiresIn * 1000);
    const grant = { userCode: link.userCode, createdAt, dueAt: expiresAt + GRACE_MS };
    const attachments = [
      context.state(GRANTS).changeOnCommit(id, () => grant),
      context.state(VERIFIERS).changeOnCommit(id, () => link.authorizationCodeVerifier),
    ];
    await context.commit({ attachments });
    const verificationUrl = link.verificationUrlComplete ?? link.verificationUrl;
    return { id, userCode: link.userCode, verificationUrl, expiresAt: isoTime(expiresAt) };
  },
});

async function redeem(context: IfoodContext, code: string, verifier = ''): Promise<Grant<Token>> {
  const reply = await askForToken(context, {
    grantType: 'authorization_code',
    authorizationCode: code,
    authorizationCodeVerifier: verifier,
  });
  if (!isRefusal(reply)) return readToken(reply);
  const text = 'iFood refused the code: it is mistyped, used, expired, or for another link.';
  throw new Problem(422, 'authorization_refused', text);
}

/** Safe to repeat: once the grant has a token, the code is not sent again. */
export const completeLink = defineAction({
  name: 'complete-link',
  label: words('Link an owner’s shops', 'Vincular as lojas do lojista'),
  roles: ['admin'],
  input: fields({ id: z.string(), authorizationCode: secretField }),
  output: fields({
    id: z.string(),
    status: z.enum(['linked', 'listing']),
    shops: z.array(merchantSchema),
  }).meta({ id: 'IfoodLink' }),
  async run(context: IfoodActionContext, { id, authorizationCode }) {
    refuseCentralised(context);
    const grant = await context.state(GRANTS).get(id);
    if (!grant) throw notFound('link');
    const verifier = await context.state(VERIFIERS).get(id);
    await context.login(
      grantLogin(context, id, () => redeem(context, authorizationCode, verifier)),
    );
    await updateGrant(context, id, { userCode: undefined });

    // The token is stored by now. If the shops cannot be listed at once, upkeep lists them.
    const shops = await linkShops(context, id).catch((error: unknown) => {
      if (error instanceof TaskEnd && !grant.shops) return [];
      throw error;
    });
    if (shops.length === 0) await updateGrant(context, id, { dueAt: clock.now() });
    return { id, status: shops.length > 0 ? 'linked' : 'listing', shops };
  },
});
