import type {
  Connection,
  ConnectionDraft,
  ConnectionPreview,
  Connector,
} from '@catraca/api-client';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { api } from '../../api/client.js';
import { readExactly } from '../queries.js';
import { asShown, type Draft } from './draft.js';

export function usePreview(
  connector: Connector,
  connection?: Connection,
): UseMutationResult<ConnectionPreview, Error, Draft> {
  return useMutation({
    async mutationFn(draft) {
      const { settings = {}, secrets, accounts, limits, margin = 0 } = asShown(connector, draft);
      const body = {
        // The name lends a saved connection's secrets, so one that was only typed is not sent.
        name: connection?.name,
        connector: connector.name,
        accounts: (accounts as unknown[] | undefined)?.slice(0, 1),
        settings,
        secrets,
        limits,
        margin,
      } as ConnectionDraft;
      return readExactly(api.send('post', '/connections/preview', { body }));
    },
  });
}
