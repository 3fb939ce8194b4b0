import { unpack, type Packed } from '../rollups/packed.js';

/** Counts different students in each of several groups, one group after another, and in them all. */
export class StudentCounter {
  inAll = 0;
  private inGroup = 0;
  private group = 1;
  /** By student number, the last group that the student was counted in, or 0. */
  private lastGroups = new Uint32Array(1024);

  add(students: Packed): void {
    unpack(students, this.see);
  }

  /** Returns how many the group had, and begins the next. */
  endGroup(): number {
    const count = this.inGroup;
    this.inGroup = 0;
    this.group += 1;
    return count;
  }

  private readonly see = (student: number): void => {
    if (student >= this.lastGroups.length) {
      const grown = new Uint32Array(student * 2);
      grown.set(this.lastGroups);
      this.lastGroups = grown;
    }
    const last = this.lastGroups[student];
    if (last === this.group) return;
    if (last === 0) this.inAll += 1;
    this.inGroup += 1;
    this.lastGroups[student] = this.group;
  };
}
