import { near } from '../reports/brute-force.js';
import { randomSource } from '../reports/history.js';
import { ClockedCampus } from './clocked-campus.js';
import { END, liveThrough, makeScans, STUDENTS } from './model.js';
import { makeTerm } from './term.js';

/** `DOOR_SEEDS=50` tries more. */
const SEEDS = Array.from({ length: Number(process.env.DOOR_SEEDS ?? 1) }, (_, n) => n + 1);
const STORIES = SEEDS.flatMap((seed) => [0, 30, 90].map((share) => [share, 100 * seed + share]));

const isScan = ({ does }) => does !== 'empty';

export function forgetting(where) {
  let campus;
  beforeAll(async () => (campus = await ClockedCampus.open(where())));
  beforeEach(() => campus.startAfresh());
  afterAll(() => campus.close());

  async function expectOutcome(model) {
    const { visits, seats, inside, mayBeInside, reports, facilities } = await campus.outcome();
    const sightings = (list) => list.map(({ to, by, ...sighting }) => sighting);
    expect(visits).toEqual(model.visits);
    expect(seats).toEqual(model.seats);
    expect(inside).toEqual(sightings(model.inside));
    expect(mayBeInside).toEqual(sightings(model.mayBeInside));
    expect(reports).toMatchObject(model.reports.map(near));
    expect(facilities).toMatchObject(model.facilities.map(near));
  }

  async function uploadLater(story, scans, size) {
    for (const emptying of story.filter((it) => !isScan(it))) await campus.live(emptying);
    campus.setClock(END);
    for (let rest = scans.filter(isScan); rest.length > 0;)
      await campus.upload(rest.splice(0, size));
  }

  /** Returns the scans that were recorded. */
  async function uploadAThird(story, below) {
    const recorded = [];
    const backlog = [];
    for (const scan of story) {
      if (isScan(scan) && below(3) === 0) backlog.push(scan);
      else if ((await campus.live(scan)) && scan.does === 'in') continue;
      else if (backlog.length > 8) await campus.upload(backlog.splice(below(5), 4));
      recorded.push(scan);
    }
    campus.setClock(END);
    await campus.upload(backlog);
    return recorded;
  }

  test('the generated days include every way for a visit to end', () => {
    const models = STORIES.map(([share, seed]) =>
      liveThrough(makeScans(seed, share), { refusing: true }),
    );
    const causes = models.flatMap(({ visits }) => visits.map(({ by }) => by));
    expect(new Set(causes)).toEqual(
      new Set([null, 'checkout', 'move', 'displaced', 'emptied', 'closing_time', 'max_stay']),
    );
    expect(models.flatMap((it) => it.mayBeInside)).not.toEqual([]);
  });

  describe.each(STORIES)('with %i%% forgetting (seed %i)', (share, seed) => {
    const story = makeScans(seed, share);
    const { below, shuffled } = randomSource(seed);

    test('live scans give the same result as the model', async () => {
      const model = liveThrough(story, { refusing: true });
      for (const scan of story)
        expect([scan, await campus.live(scan)]).toEqual([scan, model.refused.get(scan)]);
      await expectOutcome(model);
    });

    test('the scans that were let in give the same result when uploaded as when live', async () => {
      const model = liveThrough(story, { refusing: true });
      await uploadLater(
        story,
        story.filter((it) => it.does === 'out' || !model.refused.has(it)),
        25,
      );
      await expectOutcome(model);
    });

    test('uploads in any order match the model, also with scans that a live door would refuse', async () => {
      await uploadLater(story, shuffled(story), 6);
      await expectOutcome(liveThrough(story, { refusing: false }));
    });

    test('uploads with equal times give the same result in any order', async () => {
      const coarse = story.map((it) => ({ ...it, at: it.at - (it.at % 30) }));
      await uploadLater(coarse, coarse, Infinity);
      const { reports, facilities, ...together } = await campus.outcome();
      await campus.startAfresh();
      await uploadLater(coarse, shuffled(coarse), 12);
      expect(await campus.outcome()).toMatchObject(together);
    });

    test('live scans match the model while a third of the scans are uploaded hours late', async () => {
      await expectOutcome(liveThrough(await uploadAThird(story, below), { refusing: false }));
    });
  });

  describe.each(SEEDS)('with a timetable, across a change of the clocks (seed %i)', (seed) => {
    const term = makeTerm(seed, STUDENTS);
    const story = makeScans(seed, 70, term);
    const { below, shuffled } = randomSource(seed);
    const modelOf = (scans, refusing) => liveThrough(scans, { refusing, campus: term });
    beforeEach(() => campus.startTerm(term));

    test('live scans give the same result as the model', async () => {
      const model = modelOf(story, true);
      expect([...model.refused.values()]).toEqual(
        expect.arrayContaining([
          'room_closed',
          'not_enrolled',
          'capacity_exceeded',
          'seats_reserved',
        ]),
      );
      const ends = model.visits.filter(({ by }) => by === 'class_end');
      const isChangeover = ({ room, to }) =>
        !term.meetings.some((it) => it.room === room && it.to === to);
      expect(new Set(ends.map(isChangeover))).toEqual(new Set([true, false]));
      for (const scan of story)
        expect([scan, await campus.live(scan)]).toEqual([scan, model.refused.get(scan)]);
      await expectOutcome(model);
    });

    test('uploads in any order match the model', async () => {
      await uploadLater(story, shuffled(story), 12);
      await expectOutcome(modelOf(story, false));
    });

    test('live scans match the model while a third of the scans are uploaded hours late', async () => {
      await expectOutcome(modelOf(await uploadAThird(story, below), false));
    });
  });
}
