// Judges what a provider saw. It shares no code with the limiter.

const MS = { s: 1_000, m: 60_000, h: 3_600_000 };
const durationOf = (window) => parseInt(window) * MS[window.at(-1)];

const formats = new Map();

/** The wall-clock name of the period. Minutes and hours that repeat differ by their offset. */
function periodName({ period, timeZone = 'UTC' }, time) {
  if (!formats.has(timeZone)) {
    const date = { year: 'numeric', month: '2-digit', day: '2-digit', timeZoneName: 'longOffset' };
    const clock = { hour: '2-digit', minute: '2-digit', hourCycle: 'h23' };
    formats.set(timeZone, new Intl.DateTimeFormat('sv', { timeZone, ...date, ...clock }));
  }
  const [date, clock, offset] = formats.get(timeZone).format(time).split(' ');
  return { day: date, hour: date + clock.slice(0, 2) + offset, minute: date + clock + offset }[
    period
  ];
}

function breaks(rule, call, calls) {
  const { arrivedAt } = call;
  const total = (some) => some.reduce((sum, { cost }) => sum + cost[rule.unit ?? 'requests'], 0);
  const between = (from, to) => calls.filter((c) => c.arrivedAt >= from && c.arrivedAt <= to);
  const starts = calls.map((c) => c.arrivedAt).filter((time) => time <= arrivedAt);
  const ends = calls.map((c) => c.arrivedAt).filter((time) => time >= arrivedAt);

  switch (rule.kind) {
    case 'rolling': {
      const length = durationOf(rule.window) - 1;
      const around = starts.filter((from) => from + length >= arrivedAt);
      return around.some((from) => total(between(from, from + length)) > rule.limit);
    }
    case 'calendar': {
      const name = periodName(rule, arrivedAt);
      return total(calls.filter((c) => periodName(rule, c.arrivedAt) === name)) > rule.limit;
    }
    case 'bucket': {
      const allowed = (ms) => rule.burst + (ms * rule.limit) / durationOf(rule.window) + 1e-6;
      return starts.some((from) =>
        ends.some((to) => total(between(from, to)) > allowed(to - from)),
      );
    }
    case 'concurrency':
      return ends
        .filter((time) => time < call.endedAt)
        .some((time) => between(0, time).filter((c) => c.endedAt > time).length > rule.limit);
  }
}

/**
 * Limits change, so each call answers for the rules that it was granted under, counting itself and
 * the calls granted before it.
 */
export function violations(calls) {
  return calls.flatMap((call) =>
    call.limits.flatMap(({ key, rules }) => {
      const sharesKey = (other) => other.limits.some((limit) => limit.key === key);
      const soFar = calls.filter((other) => other.order <= call.order && sharesKey(other));
      return rules
        .filter((rule) => breaks(rule, call, soFar))
        .map((rule) => ({ key, rule, arrivedAt: new Date(call.arrivedAt) }));
    }),
  );
}
