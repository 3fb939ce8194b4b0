import { ApiError, createApi } from '@catraca/api-client';
import { currentSession, endSession } from '../session/session.js';

const typed = createApi({
  url: location.origin,
  token: () => currentSession()?.token,
  onError({ status }, token) {
    if (status === 401 && token === currentSession()?.token) endSession('revoked');
  },
});

// The rest serves src/sync, whose calls are not typed yet.
export { ApiError };
export type FieldError = { field: string; message: string };
type Untyped = (method: string, path: string, input?: object) => Promise<Response>;
export const send = typed.send as Untyped;
export const api = Object.assign(async <T = void>(...call: Parameters<Untyped>): Promise<T> => {
  const response = await send(...call);
  return (response.status === 204 ? undefined : await response.json()) as T;
}, typed);
export { withQuery } from '../ui/address-state.js';
