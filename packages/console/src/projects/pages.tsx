import type { ReactNode } from 'react';
import { Navigate, Route, Routes } from 'react-router';
import { OwnWording } from '../i18n/server-text.js';
import { useConnectors } from '../sync/queries.js';
import { Loaded } from '../ui/states.js';
import { ReportPage } from './answers/report-page.js';
import { ListPage } from './list-page.js';
import { ProjectPage } from './project-page.js';

export default function ProjectPages(): ReactNode {
  const connectors = useConnectors();
  if (!connectors.data) return <Loaded query={connectors}>{() => null}</Loaded>;
  // One project may be asked about through several connectors.
  const lines = connectors.data.flatMap((it) =>
    it.questions ? Object.entries(it.portuguese) : [],
  );
  return (
    <OwnWording value={{ catalogue: Object.fromEntries(lines) }}>
      <Routes>
        <Route index element={<ListPage />} />
        <Route path=":project" element={<ProjectPage />} />
        <Route path=":project/reports/:id" element={<ReportPage />} />
        <Route path="*" element={<Navigate to="/projects" replace />} />
      </Routes>
    </OwnWording>
  );
}
