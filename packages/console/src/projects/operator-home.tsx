import type { ReactNode } from 'react';
import { Navigate } from 'react-router';
import { useFullList } from '../api/queries.js';
import { useConnectors } from '../sync/queries.js';
import { Loading } from '../ui/states.js';

/** Someone whose connections only answer questions starts on their projects, and any other on sync. */
export function OperatorHome(): ReactNode {
  const [connectors, connections] = [useConnectors(), useFullList('/connections')];
  if (connectors.isPending || connections.isPending) return <Loading />;
  const { data: own = [] } = connections;
  const answering = connectors.data?.filter(({ questions }) => questions).map(({ name }) => name);
  const onlyAsks = own.length > 0 && own.every(({ connector }) => answering?.includes(connector));
  return <Navigate to={onlyAsks ? '/projects' : '/sync'} replace />;
}
