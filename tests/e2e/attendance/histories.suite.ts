import { clock } from '@catraca/platform';
import { ClockedTerm } from './clocked-term.js';
import { CLASSES, DAY, DAYS, makeStory, Model } from './model.js';

const END = (DAYS + 6) * DAY;

export function attendanceHistories(where, seeds) {
  let term;
  beforeAll(async () => (term = await ClockedTerm.open(where())));
  afterAll(async () => {
    delete clock.now;
    await term.close();
  });

  /** Twice a day, each register, the list and the events are as the model says. */
  async function play(monday, seed) {
    const story = makeStory(seed);
    const model = new Model(story);
    const [announced, seen] = [new Map(), new Set()];
    await term.begin(monday, story);
    for (const step of story.steps) {
      if (step.does !== 'review') {
        if (!(await term.take(step))) continue;
        model.apply(step);
        seen.add(step.isLate ? 'upload' : step.does);
        continue;
      }
      for (const code of CLASSES) {
        const register = model.register(code, step.heardAt);
        const current = register.filter(({ hasLeft }) => !hasLeft);
        const events = current
          .map(({ student, atRisk, overLimit }) => [student, atRisk, overLimit])
          .filter(
            ([student, ...state]) =>
              (announced.get(code + student) ?? 'false,false') !== state.join(),
          );
        const listed = current
          .filter(({ atRisk }) => atRisk)
          .map((it) => [it.student, it.percentage]);
        const place = { code, minute: step.heardAt };
        expect({ ...place, ...(await term.outcome(code, step.heardAt)) }).toMatchObject({
          ...place,
          register,
          listed,
          events,
        });
        for (const [student, ...state] of events) {
          announced.set(code + student, state.join());
          seen.add(state[0] ? 'fell' : 'recovered');
        }
        for (const status of register.flatMap(({ statuses }) => statuses)) seen.add(status);
      }
    }
    return { model, seen: [...seen] };
  }

  test.each(seeds)('seed %i agrees with the model', async (seed) => {
    const { seen } = await play('2021-03-22', seed);
    expect(seen).toEqual(
      expect.arrayContaining([
        'in',
        'upload',
        'visit',
        'mark',
        'present',
        'late',
        'absent',
        'not_recorded',
        'fell',
        'recovered',
      ]),
    );
  });

  // In an earlier year, so that it forgets nothing of the other tests'.
  test('retention forgets meetings, and changes nobody from present to absent', async () => {
    const { model } = await play('2020-03-23', 4);
    // Between two consecutive meetings of the second Monday, which are forgotten together.
    await term.expireBefore(7 * DAY + 475);
    for (const code of CLASSES) {
      const { register, events } = await term.outcome(code, END);
      const before = model.register(code, END).map(({ statuses }) => statuses);
      const kept = register.map(({ statuses }, row) =>
        statuses.map((it, at) => (it === 'forgotten' ? before[row][at] : it)),
      );
      expect({ kept, events }).toEqual({ kept: before, events: [] });
      expect(register.some(({ forgotten, held }) => forgotten > 0 && held > 0)).toBe(true);
    }
    await term.expireBefore(END);
    for (const code of CLASSES) {
      const { register, listed } = await term.outcome(code, END);
      expect([listed, register.filter(({ held }) => held > 0)]).toEqual([[], []]);
    }
  });
}
