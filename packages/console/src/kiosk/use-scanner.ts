import { useDebouncedCallback } from '@mantine/hooks';
import { useRef, useState } from 'react';
import { v7 as uuid } from 'uuid';
import { RecentTaps } from './recent-taps.js';
import { ScanQueue } from './scan-queue.js';
import type { Direction, Identifier, Method, ScanResult } from './scan.js';
import { invitesRetry } from './send-scan.js';
import type { ServerClock } from './server-clock.js';

const RESULT_MS = 5000;
const CHOICE_MS = 20_000;
const TIMEOUT_MS = { online: 6000, offline: 2000 };

interface Options {
  roomId: string;
  methods: readonly Method[];
  usualDirection: Direction;
  isOffline: boolean;
  clock: ServerClock;
  onResult: (result: ScanResult) => void;
}

export interface Scanner {
  direction: Direction;
  /** For the next person only, so that nobody is checked out by another's choice. */
  choose: (direction: Direction) => void;
  /** How often a direction was chosen. */
  choices: number;
  /** The person is still typing, so their choice stands. */
  holdChoice: () => void;
  /** `onRetry` is called if it was a mistake, and nobody else has used the kiosk since. */
  scan: (identifier: Identifier, onRetry?: () => void) => void;
  result: ScanResult | 'asking' | undefined;
}

export function useScanner(options: Options): Scanner {
  const { roomId, methods, usualDirection, isOffline, clock, onResult } = options;
  const [taps] = useState(() => new RecentTaps<Promise<ScanResult>>());
  const [queue] = useState(() => new ScanQueue());
  const [chosen, setChosen] = useState<Direction>();
  const [choices, setChoices] = useState(0);
  const [result, setResult] = useState<Scanner['result']>();
  /** The answer to the last scan, unless a direction was chosen since. */
  const latest = useRef<Promise<ScanResult>>(undefined);
  const clearResultLater = useDebouncedCallback(() => setResult(undefined), RESULT_MS);
  const holdChoice = useDebouncedCallback(() => setChosen(undefined), CHOICE_MS);
  const direction = chosen ?? usualDirection;

  function show(next: ScanResult | 'asking'): void {
    setResult(next);
    if (next === 'asking') clearResultLater.cancel();
    else clearResultLater();
  }

  /** The method is checked here too, or an offline kiosk would save a scan that the server rejects. */
  function ask(identifier: Identifier): Promise<ScanResult> {
    if (!methods.includes(identifier.identificationMethod))
      return Promise.resolve({ kind: 'not-accepted' });
    const times = { scannedAt: clock.now(), deviceTime: Date.now() };
    const made = { ...identifier, ...times, idempotencyKey: uuid(), direction, roomId };
    return queue.send(made, TIMEOUT_MS[isOffline ? 'offline' : 'online']);
  }

  function scan(identifier: Identifier, onRetry?: () => void): void {
    const { identificationMethod: method, identificationValue: value } = identifier;
    const tap = `${method} ${value}`;
    const repeated = taps.repeated(tap);
    // The screen may by now show somebody else's "Come in", so show this person's answer again.
    if (repeated) return queue.show(repeated, show);

    const answer = ask(identifier);
    taps.begin(tap, answer);
    latest.current = answer;
    setChosen(undefined);
    queue.show(answer, (next) => {
      show(next);
      if (next === 'asking') return;
      taps.shown(answer);
      onResult(next);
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

  return { direction, choose, choices, holdChoice, scan, result };
}
