import type { Interval } from '@catraca/events';
import { Column, Entity, PrimaryColumn, VersionColumn } from 'typeorm';

/** A group of students who meet over a term: a "turma". */
@Entity('classes')
export class Class {
  @PrimaryColumn('varchar') id!: string;
  /** As it was first written. */
  @Column('varchar') code!: string;
  /** As it is compared: `classKey(code)`. */
  @Column('varchar') codeKey!: string;
  /** If several terms use one code, its key. Each of their classes then has a longer code of its own. */
  @Column('varchar', { nullable: true }) sharedKey!: string | null;
  @Column('varchar') name!: string;
  /** Its dates, if a roster gave them. */
  @Column('simple-json', { nullable: true }) rosterTerm!: Interval | null;
  @Column('bigint') createdAt!: number;
  @Column('bigint') updatedAt!: number;
  @VersionColumn() version!: number;
}

/** Names a teacher by username, so that it can be stored before they have ever signed in. */
@Entity('class_teachers')
export class ClassTeacher {
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') classId!: string;
  /** In lower case. It may be an email address, or a name that no user has. */
  @Column('varchar') username!: string;
  /** If the user was renamed. The source may go on naming them by one of these. */
  @Column('simple-json', { nullable: true }) formerUsernames!: string[] | null;
  /** As the source wrote it. */
  @Column('varchar') label!: string;
  /** `staff`, or the source that named them. Each replaces only its own. */
  @Column('varchar') origin!: string;
  /** Staff took them off the class, and no source puts them back. */
  @Column('boolean') removed!: boolean;
}
