import { useDebouncedCallback } from '@mantine/hooks';
import { useRef, useState } from 'react';
import { v7 as uuid } from 'uuid';
import { DoorQueue } from './door-queue.js';
import { invitesRetry } from './judge.js';
import { RecentTaps } from './recent-taps.js';
import type { Direction, Identifier, Method, Verdict } from './scan.js';
import type { ServerClock } from './server-clock.js';

const VERDICT_MS = 5000;
const CHOICE_MS = 20_000;
const PATIENCE_MS = { online: 6000, offline: 2000 };

interface Options {
  roomId: string;
  methods: readonly Method[];
  usualDirection: Direction;
  isOffline: boolean;
  clock: ServerClock;
  onVerdict: (verdict: Verdict) => void;
}

export interface Door {
  direction: Direction;
  /** For the next person only, so that nobody is checked out by another's choice. */
  choose: (direction: Direction) => void;
  /** How often a direction was chosen. */
  choices: number;
  /** The person is still typing, so their choice stands. */
  holdChoice: () => void;
  /** `onRetry` is called if it was a mistake, and nobody else has used the kiosk since. */
  scan: (identifier: Identifier, onRetry?: () => void) => void;
  verdict: Verdict | 'asking' | undefined;
}

export function useDoor(options: Options): Door {
  const { roomId, methods, usualDirection, isOffline, clock, onVerdict } = options;
  const [taps] = useState(() => new RecentTaps<Promise<Verdict>>());
  const [queue] = useState(() => new DoorQueue());
  const [chosen, setChosen] = useState<Direction>();
  const [choices, setChoices] = useState(0);
  const [verdict, setVerdict] = useState<Door['verdict']>();
  /** The answer to the last scan, unless a direction was chosen since. */
  const latest = useRef<Promise<Verdict>>(undefined);
  const clearVerdictLater = useDebouncedCallback(() => setVerdict(undefined), VERDICT_MS);
  const holdChoice = useDebouncedCallback(() => setChosen(undefined), CHOICE_MS);
  const direction = chosen ?? usualDirection;

  function show(next: Verdict | 'asking'): void {
    setVerdict(next);
    if (next === 'asking') clearVerdictLater.cancel();
    else clearVerdictLater();
  }

  /** The methods are checked here too, so that with no network nobody is told "saved" in vain. */
  function ask(identifier: Identifier): Promise<Verdict> {
    if (!methods.includes(identifier.identificationMethod))
      return Promise.resolve({ kind: 'not-accepted' });
    const times = { scannedAt: clock.now(), deviceTime: Date.now() };
    const made = { ...identifier, ...times, idempotencyKey: uuid(), direction, roomId };
    return queue.judge(made, PATIENCE_MS[isOffline ? 'offline' : 'online']);
  }

  function scan(identifier: Identifier, onRetry?: () => void): void {
    const { identificationMethod: method, identificationValue: value } = identifier;
    const tap = `${method} ${value}`;
    const repeated = taps.repeated(tap);
    // What is on show by now may be somebody else's "Come in".
    if (repeated) return queue.show(repeated, show);

    const answer = ask(identifier);
    taps.begin(tap, answer);
    latest.current = answer;
    setChosen(undefined);
    queue.show(answer, (next) => {
      show(next);
      if (next === 'asking') return;
      taps.shown(answer);
      onVerdict(next);
      if (latest.current !== answer || !invitesRetry(next, method)) return;
      setChosen(chosen);
      holdChoice();
      onRetry?.();
    });
  }

  function choose(next: Direction): void {
    taps.clear();
    latest.current = undefined;
    setChosen(next);
    setChoices(choices + 1);
    holdChoice();
  }

  return { direction, choose, choices, holdChoice, scan, verdict };
}
