import { Database, Open, Platform, Replies } from '@catraca/platform';
import { Body, Controller, Get, Post, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import type { z } from 'zod';
import { handOver } from '../sessions/hand-over.js';
import { admit } from './admit.js';
import { isMember } from './issuer.js';
import { SignOnProvider } from './provider.js';
import { OUTSIDER, refuse } from './refusals.js';
import {
  finishedSchema,
  offerSchema,
  returnSchema,
  signOutPageSchema,
  signOutSchema,
  startedSchema,
  startSchema,
  type Return,
} from './sign-on.schemas.js';

/** A browser's way: `start`, the provider, `callback`, the console, and `finish`. */
@Controller('single-sign-on')
export class SignOnController {
  constructor(
    private readonly database: Database,
    private readonly platform: Platform,
    private readonly provider: SignOnProvider,
  ) {}

  @Get()
  @Open()
  @Replies(200, 'Read whether there is single sign-on', offerSchema)
  offer(): z.infer<typeof offerSchema> {
    return { publicUrl: this.platform.settings.singleSignOn?.publicUrl ?? null };
  }

  @Post('start')
  @Open()
  @Replies(200, 'Begin a sign-in at the provider', startedSchema)
  start(
    @Body({ schema: startSchema }) { anotherAccount = false }: z.infer<typeof startSchema>,
  ): Promise<z.infer<typeof startedSchema>> {
    return this.provider.start(anotherAccount);
  }

  @Get('callback')
  @Open()
  @Replies(303, "Hand the provider's answer to the console, which holds the attempt")
  callback(@Res({ passthrough: true }) reply: FastifyReply): void {
    const { search } = new URL(reply.request.url, 'http://localhost');
    void reply.header('location', `/#/single-sign-on/return${search}`);
  }

  @Post('finish')
  @Open()
  @Replies(201, "Start a session with the provider's answer", finishedSchema)
  async finish(
    @Body({ schema: returnSchema }) { attempt, answer }: Return,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<z.infer<typeof finishedSchema>> {
    const { settings } = this.provider;
    const { claims, idToken } = await this.provider.finish(attempt, answer);
    // Nothing is stored about outsiders, who could be anyone in the world.
    if (!isMember(claims, settings)) throw refuse(OUTSIDER);
    const arrival = { claims, issuer: settings.issuer, request: reply.request };
    const outcome = await this.database.transaction((it) => admit(it, this.platform, arrival));
    if (!('token' in outcome)) throw refuse(outcome);
    return { ...handOver(reply, outcome), idToken };
  }

  @Post('sign-out')
  @Open()
  @Replies(200, 'Find the page that signs a browser out at the provider', signOutPageSchema)
  async signOut(
    @Body({ schema: signOutSchema }) { idToken }: z.infer<typeof signOutSchema>,
  ): Promise<z.infer<typeof signOutPageSchema>> {
    return { url: await this.provider.signOutUrl(idToken) };
  }
}
