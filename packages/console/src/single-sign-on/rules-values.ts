import type { RoleRule, SignOnRules, StudentRule } from '@catraca/api-client';

/** A rule as it is typed, with each list as lines of text. */
export interface RuleValues {
  claim: string;
  values: string;
  role: RoleRule['role'];
  buildings: string;
  connections: string;
}

export interface RulesValues {
  roles: RuleValues[];
  students: Required<StudentRule>;
  usernameClaim: string;
}

export const NEW_RULE: RuleValues = {
  claim: 'groups',
  values: '',
  role: 'staff',
  buildings: '',
  connections: '',
};

const linesOf = (text: string): string[] => text.split('\n').flatMap((line) => line.trim() || []);

const limitOf = (text: string, applies: boolean): string[] | undefined =>
  applies && text.trim() ? linesOf(text) : undefined;

export function toValues({ roles, students, usernameClaim = '' }: SignOnRules): RulesValues {
  return {
    roles: roles.map(({ values, buildings = [], connections = [], ...rule }) => ({
      ...rule,
      values: values.join('\n'),
      buildings: buildings.join('\n'),
      connections: connections.join('\n'),
    })),
    students: { claim: '', field: 'matricula', domain: '', ...students },
    usernameClaim,
  };
}

export function toRules({ roles, students, usernameClaim }: RulesValues): SignOnRules {
  return {
    roles: roles.map(({ claim, values, role, buildings, connections }) => ({
      claim,
      values: linesOf(values),
      role,
      buildings: limitOf(buildings, role === 'staff'),
      connections: limitOf(connections, role === 'operator'),
    })),
    students: students.claim.trim()
      ? { ...students, domain: students.domain.trim() || undefined }
      : undefined,
    usernameClaim: usernameClaim.trim() || undefined,
  };
}
