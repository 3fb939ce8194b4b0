import type { ReactNode } from 'react';
import { Navigate, Route, Routes } from 'react-router';
import { useIsAdmin } from '../session/session.js';
import { Loaded } from '../ui/states.js';
import { ConnectionPage } from './connections/connection-page.js';
import { EditConnectionPage, NewConnectionPage } from './connections/form-pages.js';
import { JobPage } from './jobs/job-page.js';
import { Overview } from './overview.js';
import { useConnectors } from './queries.js';

export default function SyncPages(): ReactNode {
  const isAdmin = useIsAdmin();
  // Every page is drawn from them.
  const connectors = useConnectors();
  if (!connectors.data) return <Loaded query={connectors}>{() => null}</Loaded>;
  return (
    <Routes>
      <Route index element={<Overview />} />
      <Route path="connections/:name" element={<ConnectionPage />} />
      <Route path="jobs/:id" element={<JobPage />} />
      {isAdmin && <Route path="new" element={<NewConnectionPage />} />}
      {isAdmin && <Route path="connections/:name/edit" element={<EditConnectionPage />} />}
      <Route path="*" element={<Navigate to="/sync" replace />} />
    </Routes>
  );
}
