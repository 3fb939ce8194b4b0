import { createApi } from '@catraca/api-client';
import { currentSession, endSession } from '../session/session.js';

export const api = createApi({
  url: location.origin,
  token: () => currentSession()?.token,
  onError({ status }, token) {
    if (status === 401 && token === currentSession()?.token) endSession('revoked');
  },
});
