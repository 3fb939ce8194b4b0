import { useDebouncedCallback } from '@mantine/hooks';
import { useState } from 'react';
import { v7 as uuid } from 'uuid';
import { DoorQueue } from './door-queue.js';
import { RecentTaps } from './recent-taps.js';
import type { Direction, Identifier, Verdict } from './scan.js';
import type { ServerClock } from './server-clock.js';

const VERDICT_MS = 5000;
const CHOICE_MS = 20_000;
const PATIENCE_MS = { online: 6000, offline: 2000 };

interface Options {
  roomId: string;
  usualDirection: Direction;
  isOffline: boolean;
  clock: ServerClock;
  onVerdict: (verdict: Verdict) => void;
}

export interface Door {
  direction: Direction;
  /** For the next scan only, so that nobody is checked out by another's choice. */
  choose: (direction: Direction) => void;
  scan: (identifier: Identifier) => void;
  verdict: Verdict | 'asking' | undefined;
}

export function useDoor({ roomId, usualDirection, isOffline, clock, onVerdict }: Options): Door {
  const [taps] = useState(() => new RecentTaps());
  const [queue] = useState(() => new DoorQueue());
  const [chosen, setChosen] = useState<Direction>();
  const [verdict, setVerdict] = useState<Door['verdict']>();
  const clearVerdictLater = useDebouncedCallback(() => setVerdict(undefined), VERDICT_MS);
  const clearChoiceLater = useDebouncedCallback(() => setChosen(undefined), CHOICE_MS);
  const direction = chosen ?? usualDirection;

  function scan(identifier: Identifier): void {
    if (!taps.begin(identifier.identificationValue)) return;
    const times = { scannedAt: clock.now(), deviceTime: Date.now() };
    const made = { ...identifier, ...times, idempotencyKey: uuid(), direction, roomId };
    setChosen(undefined);
    queue.add(made, PATIENCE_MS[isOffline ? 'offline' : 'online'], (answer) => {
      setVerdict(answer);
      if (answer === 'asking') return clearVerdictLater.cancel();
      taps.answer(identifier.identificationValue);
      clearVerdictLater();
      onVerdict(answer);
    });
  }

  function choose(next: Direction): void {
    taps.clear();
    setChosen(next);
    clearChoiceLater();
  }

  return { direction, choose, scan, verdict };
}
