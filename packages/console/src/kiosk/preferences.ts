import { useLocalStorage } from '@mantine/hooks';
import type { Facing } from '../qr/watch-camera.js';
import { useSession } from '../session/session.js';
import type { CardFormat } from './card-format.js';
import { isTyped, METHODS, type Direction, type Method } from './scan.js';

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

interface Methods extends Pick<Preferences, 'reader' | 'camera'> {
  methods: Method[];
  typed: Method[];
}

/** The device's settings, within the methods that its token allows. */
export function useMethods(): Methods {
  const allowed = useSession()?.me.methods;
  const [{ reader, camera }] = usePreferences();
  const methods = METHODS.filter((method) => allowed?.includes(method) ?? true);
  return {
    methods,
    typed: methods.filter(isTyped),
    reader: methods.includes(reader) ? reader : 'CARD',
    camera: methods.includes('QR_CODE') ? camera : 'off',
  };
}
