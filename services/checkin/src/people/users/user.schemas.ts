import { complaint, isoTime, pageQuerySchema, textField, timeField } from '@catraca/platform';
import { z } from 'zod';
import { newPasswordField } from '../passwords/password-rules.js';
import { tokenFields } from '../token.schemas.js';
import { USER_ROLES, type User } from './user.entity.js';

/** As it is typed to sign in. A phone's keyboard adds a capital and a space. */
export const typedUsernameField = textField(200).toLowerCase();

const fields = {
  username: typedUsernameField.refine(
    (text) => /^[^\s\p{Cf}]{1,200}$/u.test(text),
    complaint('username_has_spaces', 'must be one word, such as ana.souza or an email address'),
  ),
  name: textField(200),
  role: z.enum(USER_ROLES),
  password: newPasswordField.optional(),
  buildings: tokenFields.buildings
    .unwrap()
    .nullish()
    .describe('The only buildings that staff work in. By default, all.'),
  connections: tokenFields.connections
    .unwrap()
    .nullish()
    .describe("An operator's only connections. By default, all."),
  disabled: z.boolean().optional(),
};

export const newUserSchema = z.strictObject(fields).meta({ id: 'NewUser' });
export type NewUser = z.infer<typeof newUserSchema>;

export const userEditSchema = z.strictObject(fields).partial().meta({ id: 'UserEdit' });
export type UserEdit = z.infer<typeof userEditSchema>;

export const userQuerySchema = pageQuerySchema.extend({
  username: typedUsernameField.optional(),
  role: fields.role.optional(),
});
export type UserQuery = z.infer<typeof userQuerySchema>;

export const userSchema = z
  .object({
    id: z.string(),
    username: z.string(),
    name: z.string(),
    role: z.enum(USER_ROLES),
    buildings: z.array(z.string()).nullable(),
    connections: z.array(z.string()).nullable(),
    hasPassword: z.boolean(),
    disabled: z.boolean(),
    lastSignInAt: timeField.nullable(),
    createdAt: timeField,
    version: z.int(),
  })
  .meta({ id: 'User' });
export type UserView = z.infer<typeof userSchema>;

export function presentUser({ passwordHash, ...user }: User): UserView {
  return {
    ...user,
    hasPassword: passwordHash !== null,
    lastSignInAt: isoTime(user.lastSignInAt),
    createdAt: isoTime(user.createdAt),
  };
}
