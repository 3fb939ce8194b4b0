import { Allow, byId, Database, Replies } from '@catraca/platform';
import { Body, Controller, Post } from '@nestjs/common';
import { z } from 'zod';
import { identify } from './identify.js';
import { Student } from './student.entity.js';
import { cardField, cpfDigitsField, matriculaField } from './student.schemas.js';

const IDENTIFIERS = [
  ['MATRICULA', matriculaField],
  ['CPF', cpfDigitsField],
  ['CARD', cardField],
] as const;

const lookupSchema = z
  .strictObject({ identificationValue: cardField })
  .meta({ id: 'StudentLookup' });

const holdersSchema = z.object({
  items: z.array(
    z.object({
      id: z.string(),
      name: z.string(),
      matricula: z.string(),
      identificationMethod: z.enum(IDENTIFIERS.map(([method]) => method)),
    }),
  ),
});

/** A POST, so that a CPF stays out of the logs of proxies. */
@Controller('students')
export class LookupController {
  constructor(private readonly database: Database) {}

  @Post('lookup')
  @Allow('staff')
  @Replies(200, 'Find whose matrícula, CPF or card a text is', holdersSchema)
  lookUp(
    @Body({ schema: lookupSchema }) { identificationValue }: z.infer<typeof lookupSchema>,
  ): Promise<z.infer<typeof holdersSchema>> {
    const candidates = IDENTIFIERS.flatMap(([method, field]) => {
      const value = field.safeParse(identificationValue).data;
      return value ? [{ identity: { method, value } }] : [];
    });
    return this.database.read(async (session) => {
      const found = await identify(session, candidates);
      const ids = [...found.values()];
      const known = byId(await session.findBy(Student, 'id', ids, ['id', 'name', 'matricula']));
      const items = [...found].flatMap(([{ identity }, id]) => {
        const student = known.get(id);
        // One text may be both the matrícula and the card of one student, who is listed once.
        known.delete(id);
        return student ? [{ ...student, identificationMethod: identity.method }] : [];
      });
      return { items };
    });
  }
}
