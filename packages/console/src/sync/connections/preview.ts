import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { send } from '../../api/client.js';
import type { Connection, Connector } from '../types.js';
import { asShown, type Draft } from './draft.js';

export interface PagingSeen {
  stream: string;
  kind: string;
  pages: number[];
  total: number | null;
  hasNextPage: boolean;
  signs: { kind: string; where: string }[];
}

export interface Preview {
  records: { kind: string; key: string; data: unknown }[];
  paging: PagingSeen[];
  doubts: { stream: string | null; message: string; explanation?: string }[];
}

/** A long id is shown with the provider's digits, where a number would round it. */
function keepDigits(_: string, value: unknown, context?: { source?: string }): unknown {
  const source = context?.source;
  if (typeof value !== 'number' || source === undefined || source === String(value)) return value;
  return (JSON as JSON & { rawJSON: (text: string) => unknown }).rawJSON(source);
}

export function usePreview(
  connector: Connector,
  connection?: Connection,
): UseMutationResult<Preview, Error, Draft> {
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
      };
      const response = await send('POST', '/connections/preview', { body });
      return JSON.parse(await response.text(), keepDigits) as Preview;
    },
  });
}
