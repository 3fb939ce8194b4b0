import { message, Problem, type Message } from '@catraca/platform';

/** The provider knows the person, and Catraca does not let them in. */
export const refuse = (said: Message): Problem => new Problem(403, said.code, said);

export const OUTSIDER = message(
  'sign_on_outsider',
  "This account is not one of the institution's. Sign in with the one that it gave you.",
);

export const UNMAPPED = message(
  'sign_on_unmapped',
  "Your account has no role in Catraca, and matches no student's record. Ask an administrator for access.",
);

export const DISABLED = message(
  'sign_on_disabled',
  'Your user in Catraca is disabled. Ask an administrator.',
);

export const SEVERAL_STUDENTS = message(
  'sign_on_several_students',
  "Your account matches several students' records. Ask an administrator to link it to yours.",
);

export const STUDENT_TAKEN = message(
  'sign_on_student_taken',
  "Your student's record is linked to another account. Ask an administrator to link it to this one.",
);

export const NO_USERNAME = message(
  'sign_on_no_username',
  'The provider sent no username that Catraca can use. Ask an administrator to check the rules.',
);

export const usernameTaken = (username: string): Message =>
  message(
    'sign_on_username_taken',
    `There is already a user named ${username}. If that is you, ask an administrator to link this account to it.`,
    { username },
  );

export const withheld = (claim: string): Message =>
  message(
    'sign_on_claim_withheld',
    `The provider left out your "${claim}", as Entra ID does above 200 groups, so your role is unknown. An administrator can use app roles, or send only the groups assigned to Catraca.`,
    { claim },
  );
