import { groupBy, type Session } from '@catraca/platform';
import { folded } from '../../../campus/folded.js';
import { User } from '../../../people/users/user.entity.js';
import { MOST_TEACHERS, namedTeacher, type NamedTeacher } from '../../classes/teachers.js';

const NOBODY = /^(a (definir|contratar|confirmar)( docente)?|tb[ad]|staff)$/;
const TITLE = /^((prof(essor)?[aª]?|dr[aª]?)\.? )+/;

/** Finds the users whom a cell names: by username, or by a name that only one of them has. */
export class TeacherFinder {
  private readonly usernames: Set<string>;
  private readonly byName: Map<string, Pick<User, 'username'>[]>;

  constructor(users: Pick<User, 'username' | 'name'>[]) {
    this.usernames = new Set(users.map((it) => it.username));
    this.byName = groupBy(users, (it) => folded(it.name));
  }

  static async open(session: Session): Promise<TeacherFinder> {
    return new TeacherFinder(await session.select(User, '', [], ['username', 'name']));
  }

  hasAccount({ username }: NamedTeacher): boolean {
    return this.usernames.has(username);
  }

  find(text: string): NamedTeacher[] {
    // SIGAA follows each name with its hours.
    const parts = text.slice(0, 2000).split(/[;|/]|\(\d+ ?h\)(?: e |,)?/i);
    const names = parts
      .flatMap((it) => this.split(it, /,/))
      .flatMap((it) => this.split(it, / (?:e|and|&) /));
    const people = names.filter((it) => it && !NOBODY.test(folded(it)));
    return people.slice(0, MOST_TEACHERS).map((it) => this.named(it));
  }

  /** "Silva, Ana" and "Ana Costa e Silva" are one person each. */
  private split(text: string, separator: RegExp): string[] {
    const whole = text.trim();
    const pieces = whole.split(separator).map((it) => it.trim());
    const isPerson = (piece: string): boolean =>
      /^\p{Ll}|[ @.]/u.test(piece) || this.hasAccount(this.named(piece));
    return !this.hasAccount(this.named(whole)) && pieces.every(isPerson) ? pieces : [whole];
  }

  private named(text: string): NamedTeacher {
    const written = namedTeacher(text.slice(0, 200).toWellFormed());
    if (this.hasAccount(written)) return written;
    const address = /<(\S+@\S+)>$/.exec(written.username)?.[1];
    const [user, namesake] = this.byName.get(folded(text).replace(TITLE, '')) ?? [];
    return {
      ...written,
      username: address ?? (user && !namesake ? user.username : written.username),
    };
  }
}
