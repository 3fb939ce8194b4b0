import { secretField, timeField, z } from '@catraca/connector-kit';

export const linkCodeSchema = z
  .object({
    id: z.string(),
    userCode: z.string().describe("For the shop's owner to enter at verificationUrl."),
    verificationUrl: z.string(),
    expiresAt: timeField,
  })
  .meta({ id: 'IfoodLinkCode' });
export type LinkCode = z.infer<typeof linkCodeSchema>;

export const authorizationSchema = z.strictObject({
  authorizationCode: secretField.describe("What iFood's portal showed the owner."),
});

const merchantSchema = z.object({ id: z.string(), name: z.string().nullable() });

export const linkResultSchema = z
  .object({
    id: z.string(),
    status: z.enum(['linked', 'listing']).describe('While listing, the shops are still to come.'),
    shops: z.array(merchantSchema),
  })
  .meta({ id: 'IfoodLink' });
export type LinkResult = z.infer<typeof linkResultSchema>;

export const shopSchema = merchantSchema
  .extend({
    link: z
      .enum(['linked', 'must_relink'])
      .nullable()
      .describe('Null for a centralised application, of whose shops only a job can tell.'),
  })
  .meta({ id: 'IfoodShop' });
export type ShopView = z.infer<typeof shopSchema>;
