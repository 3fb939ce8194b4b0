import { naturalId } from '@catraca/connector-kit';
import { COLUMN, creatingTables, migration } from '@catraca/platform';

export const LINK_PROJECTS = [
  creatingTables('CreateProjectLinks1798763000001', {
    project_links: {
      columns: { id: COLUMN.id, project: 'VARCHAR(200) NOT NULL', connectionId: COLUMN.reference },
      indexes: [['project'], ['connectionId']],
    },
  }),
  migration('LinkProjectsToTheirJobs1798763000002', async (runner) => {
    await runner.query('DELETE FROM sync_project_links');
    const used = (await runner.query(
      'SELECT DISTINCT project, connectionId FROM sync_jobs ' +
        'WHERE project IN (SELECT name FROM sync_projects)',
    )) as { project: string; connectionId: string }[];
    for (const { project, connectionId } of used) {
      await runner.query(
        'INSERT INTO sync_project_links (id, project, connectionId) VALUES (?, ?, ?)',
        [naturalId(project, connectionId), project, connectionId],
      );
    }
  }),
];
