import { addComplaint, complaint, message, textField } from '@catraca/platform';
import { z } from 'zod';
import { tokenFields } from '../token.schemas.js';
import { USER_ROLES } from '../users/user.entity.js';
import { isEditable } from './claims.js';

const claimField = textField(200)
  .refine(
    (claim) => !isEditable(claim),
    complaint(
      'claim_editable',
      'is one that people can edit. Use one that only the institution sets',
    ),
  )
  .describe('A name, or a path such as realm_access.roles. `email` counts only if verified.');

const grantSchema = z.strictObject({
  role: z.enum(USER_ROLES),
  buildings: tokenFields.buildings,
  connections: tokenFields.connections,
});
export type RoleGrant = z.infer<typeof grantSchema>;

const roleRuleSchema = grantSchema
  .extend({
    claim: claimField,
    values: z.array(textField(255)).min(1).max(2000).describe('The claim must hold one of these.'),
  })
  .superRefine(({ role, buildings, connections }, context) => {
    if (buildings && role !== 'staff')
      addComplaint(context, message('only_for_staff', 'is only for staff'), 'buildings');
    if (connections && role !== 'operator')
      addComplaint(context, message('only_for_operators', 'is only for operators'), 'connections');
  })
  .meta({ id: 'RoleRule' });
export type RoleRule = z.infer<typeof roleRuleSchema>;

const studentRuleSchema = z
  .strictObject({
    claim: claimField,
    field: z
      .enum(['matricula', 'cpf', 'email'])
      .describe("What it equals in the student's record."),
    domain: textField(255)
      .optional()
      .describe(
        'The claim is an address at this domain, and a matrícula or CPF is what precedes the @.',
      ),
  })
  .meta({ id: 'StudentRule' });
export type StudentRule = z.infer<typeof studentRuleSchema>;

export const rulesSchema = z
  .strictObject({
    roles: z.array(roleRuleSchema).max(500).describe('The first that matches gives the role.'),
    students: studentRuleSchema.optional().describe('For those whom no rule gives a role.'),
    usernameClaim: textField(200)
      .optional()
      .describe('Names a new user. By default preferred_username, or else a verified email.'),
  })
  .meta({ id: 'SignOnRules' });
export type Rules = z.infer<typeof rulesSchema>;
