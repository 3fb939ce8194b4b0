import {
  Allow,
  Caller,
  Database,
  IfMatch,
  Problem,
  Replies,
  type Credential,
} from '@catraca/platform';
import { Body, Controller, Get, Post, Put } from '@nestjs/common';
import { z } from 'zod';
import { revocationsToHold } from '../tokens.js';
import { identityFor } from './admit.js';
import { isMember } from './issuer.js';
import { judge, type Outcome } from './judge.js';
import { SignOnProvider } from './provider.js';
import { OUTSIDER } from './refusals.js';
import { rulesSchema, type Rules } from './rules.schemas.js';
import {
  presentClaims,
  presentSaid,
  providerSchema,
  returnSchema,
  testSchema,
  type Return,
} from './sign-on.schemas.js';
import { readRules, saveRules } from './stored-rules.js';

const savedRulesSchema = z.object({ ...rulesSchema.shape, version: z.int() });
type SavedRules = z.infer<typeof savedRulesSchema>;
type Tested = z.infer<typeof testSchema>;

function roleGiven(outcome: Outcome): Tested['role'] {
  if (outcome.kind === 'user') return (outcome.grant ?? outcome.user).role;
  if (outcome.kind === 'new_user') return outcome.grant.role;
  return outcome.kind === 'student' ? 'student' : null;
}

@Controller('single-sign-on')
export class SignOnSetupController {
  constructor(
    private readonly database: Database,
    private readonly provider: SignOnProvider,
  ) {}

  @Get('provider')
  @Allow('admin')
  @Replies(200, 'Read what to register at the provider, and whether it answers', providerSchema)
  async check(): Promise<z.infer<typeof providerSchema>> {
    const { issuer, publicUrl } = this.provider.settings;
    const fault = await this.provider.discover().then(
      () => null,
      (error: Error) =>
        error instanceof Problem ? presentSaid(error.said) : Promise.reject(error),
    );
    const { redirectUri } = this.provider;
    return { issuer, redirectUri, postLogoutRedirectUri: `${publicUrl}/`, fault };
  }

  @Get('rules')
  @Allow('admin')
  @Replies(200, 'Read the rules that turn claims into roles and students', savedRulesSchema)
  async rules(): Promise<SavedRules> {
    const { rules, version } = await this.database.read(readRules);
    return { ...rules, version };
  }

  @Put('rules')
  @Allow('admin')
  @Replies(200, 'Replace the rules, and sign out the users whose access changes', savedRulesSchema)
  async replaceRules(
    @Body({ schema: rulesSchema }) rules: Rules,
    @IfMatch() version: number | undefined,
    @Caller() caller: Credential,
  ): Promise<SavedRules> {
    const saved = await this.database.transaction((it) => saveRules(it, rules, version, caller));
    await revocationsToHold();
    return { ...saved.rules, version: saved.version };
  }

  @Post('test')
  @Allow('admin')
  @Replies(200, 'In place of finishing a sign-in, see its claims and what they give', testSchema)
  async test(@Body({ schema: returnSchema }) { attempt, answer }: Return): Promise<Tested> {
    const { settings } = this.provider;
    const { claims } = await this.provider.finish(attempt, answer);
    return this.database.transaction(async (session) => {
      const { rules } = await readRules(session);
      const { identity } = await identityFor(session, claims, settings.issuer);
      const outcome: Outcome = isMember(claims, settings)
        ? await judge(session, identity, rules)
        : { kind: 'refused', said: OUTSIDER };
      const refusal = outcome.kind === 'refused' ? presentSaid(outcome.said) : null;
      return { ...presentClaims(claims, rules), role: roleGiven(outcome), refusal };
    });
  }
}
