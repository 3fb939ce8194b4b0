import { useWindowEvent } from '@mantine/hooks';
import { useRef, type RefObject } from 'react';
import { burstIn, type Keystroke } from './reader-burst.js';

const MOST_STROKES_KEPT = 600;

/** Hears a reader wherever the focus is, and sends a person's typing to `field`. */
export function useReader(
  field: RefObject<HTMLInputElement | null>,
  onRead: (text: string) => void,
): void {
  const strokes = useRef<Keystroke[]>([]);
  const listen = (event: KeyboardEvent): void => {
    const { key, timeStamp: at } = event;
    if (event.repeat || event.ctrlKey || event.metaKey) return;
    if (key === 'Enter' || key === 'Tab') {
      const text = burstIn(strokes.current.splice(0), at);
      if (text === undefined) return;
      event.preventDefault();
      event.stopPropagation();
      onRead(text);
    } else if (key.length === 1) {
      strokes.current = [...strokes.current.slice(-MOST_STROKES_KEPT), { key, at }];
      // The space bar presses buttons.
      if (key !== ' ' && !document.querySelector('[role=dialog]'))
        field.current?.focus({ preventScroll: true });
    }
  };
  useWindowEvent('keydown', listen, { capture: true });
}
