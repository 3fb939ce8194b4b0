import { message } from '@catraca/platform';
import { SignInLink, Token } from '../../people/token.entities.js';
import { presentToken } from '../../people/token.schemas.js';
import { revokeStudentTokens } from '../../people/tokens.js';
import type { PersonalData } from './kind.js';

export const access: PersonalData = {
  title: message('data.access', 'Sign-ins and devices'),
  origin: message('data.access_origin', 'The student signing in, and links that staff gave them.'),
  purpose: message('data.access_purpose', 'To let the student, and nobody else, use their page.'),

  async copy(session, { id }) {
    const tokens = await session.select(Token, 'WHERE studentId = ? ORDER BY id', [id]);
    return { tokens: tokens.map((token) => presentToken(token)) };
  },

  async onDelete(session, { id }) {
    await revokeStudentTokens(session, id);
    await session.manager.delete(SignInLink, { studentId: id });
  },
};
