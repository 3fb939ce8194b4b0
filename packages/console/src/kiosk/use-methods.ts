import { useSession } from '../session/session.js';
import { usePreferences, type Preferences } from './preferences.js';
import { isTyped, METHODS, type Method } from './scan.js';

export interface Methods extends Pick<Preferences, 'reader' | 'camera'> {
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
