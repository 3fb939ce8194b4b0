import { useWindowEvent } from '@mantine/hooks';
import { useRef } from 'react';
import { burstIn, type Keystroke } from './reader-burst.js';

const MOST_STROKES_KEPT = 600;

/** Catches what a card reader types, wherever the focus is. */
export function useReader(onRead: (text: string) => void): void {
  const strokes = useRef<Keystroke[]>([]);
  const listen = (event: KeyboardEvent): void => {
    const { key, code, shiftKey, timeStamp: at } = event;
    if (event.repeat || event.ctrlKey || event.metaKey) return;
    if (key === 'Enter' || key === 'Tab') {
      const text = burstIn(strokes.current.splice(0), at);
      if (text === undefined) return;
      event.preventDefault();
      event.stopPropagation();
      onRead(text);
    } else if (key.length === 1) {
      const stroke = { key, code, shiftKey, capsLock: event.getModifierState('CapsLock'), at };
      strokes.current = [...strokes.current.slice(-MOST_STROKES_KEPT), stroke];
    }
  };
  useWindowEvent('keydown', listen, { capture: true });
}
