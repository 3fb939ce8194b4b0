import { useLocalStorage } from '@mantine/hooks';
import type { Facing } from '../qr/watch-camera.js';
import type { CardFormat } from './card-format.js';
import type { Direction, Method } from './scan.js';

export interface Preferences {
  direction: Direction;
  /** What the reader's text is, unless it is a badge. */
  reader: Method;
  /** Absent if the reader types cards as the students' records have them. */
  cardFormat?: CardFormat | null;
  camera: Facing | 'off';
  hidesSettings: boolean;
}

export function usePreferences(): [Preferences, (changes: Partial<Preferences>) => void] {
  const [preferences, store] = useLocalStorage<Preferences>({
    key: 'catraca.kiosk',
    defaultValue: { direction: 'in', reader: 'CARD', camera: 'off', hidesSettings: false },
    getInitialValueInEffect: false,
  });
  return [preferences, (changes) => store({ ...preferences, ...changes })];
}
