import { idsOf, isoTime, message, type Session } from '@catraca/platform';
import { cpf as cpfs } from 'cpf-cnpj-validator';
import type { Student } from '../../campus/students/student.entity.js';
import { forgetIdentitiesOf } from '../../people/single-sign-on/forget-owner.js';
import { Identity } from '../../people/single-sign-on/identity.entities.js';
import type { PersonalData } from './kind.js';

/** Accounts that are linked to nobody, and whose claims name the student. */
async function forgetRefused(session: Session, { matricula, cpf, email }: Student): Promise<void> {
  const values = [matricula, cpf, cpf && cpfs.format(cpf), email];
  // In the stored JSON: as text, as the start of an address, or as a number.
  const spellings = values
    .flatMap((it) => it?.toLowerCase() ?? [])
    .flatMap((it) => [`"${it}"`, `"${it}@`, `:${it},`, `:${it}}`]);
  const mentions = spellings.map(() => 'INSTR(LOWER(claims), ?) > 0').join(' OR ');
  const clauses = `WHERE unlinkedAt > 0 AND (${mentions})`;
  await session.delete(Identity, idsOf(await session.select(Identity, clauses, spellings, ['id'])));
}

export const signInAccounts: PersonalData = {
  title: message('data.accounts', "The institution's account"),
  origin: message('data.accounts_origin', "The institution's sign-in provider, at each sign-in."),
  purpose: message('data.accounts_purpose', "To find the student's record when they sign in."),

  async copy(session, { id }) {
    const identities = await session.findBy(Identity, 'studentId', [id]);
    return {
      signInAccounts: identities.map(({ issuer, label, claims, seenAt }) => ({
        issuer,
        account: label,
        claims,
        seenAt: isoTime(seenAt),
      })),
    };
  },

  async onDelete(session, student) {
    await forgetIdentitiesOf(session, 'studentId', student.id);
    await forgetRefused(session, student);
  },

  // The link stays, and users' claims expire too.
  expire: (database, cutoff) =>
    database.transaction(async (session) => {
      const clauses = "WHERE seenAt < ? AND claims <> '{}' LIMIT 500";
      const old = await session.select(Identity, clauses, [cutoff], ['id']);
      const emptied = old.map(({ id }) => ({ id, claims: {} }));
      await session.update(Identity, emptied, ['claims']);
      return old.length > 0;
    }),
};
