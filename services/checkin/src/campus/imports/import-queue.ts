import { busy, fieldError, message, pause, Platform, Problem } from '@catraca/platform';
import { TableError } from '@catraca/tables';
import { Injectable } from '@nestjs/common';
import { Mutex } from 'async-mutex';

/** Each one holds its file in memory. */
const MOST_IMPORTS_HELD = 8;
const LOCK_POLL_MS = 250;

const ASSIGNABLE = message('heading_assignable', 'is a heading that can be assigned');

function toProblem({ reason, said, headings }: TableError): Problem {
  if (reason === 'too_large') return new Problem(413, 'file_too_large', said);
  const errors = headings.map((field) => fieldError(field, ASSIGNABLE));
  const extras = errors.length > 0 ? { errors } : {};
  return new Problem(400, reason === 'unreadable' ? 'unreadable_file' : reason, said, extras);
}

/** Runs one import at a time, so that several together cannot crowd out the doors. */
@Injectable()
export class ImportQueue {
  private readonly turns = new Mutex();
  private held = 0;

  constructor(private readonly platform: Platform) {}

  async run<Result extends object>(work: () => Promise<Result>): Promise<Result> {
    if (this.held >= MOST_IMPORTS_HELD) throw busy('overloaded');
    this.held += 1;
    try {
      return await this.turns.runExclusive(async () => {
        for (;;) {
          const result = await this.platform.locks.runAlone('checkin:import', work);
          if (result) return result;
          await pause(LOCK_POLL_MS);
        }
      });
    } catch (error) {
      throw error instanceof TableError ? toProblem(error) : error;
    } finally {
      this.held -= 1;
    }
  }
}
