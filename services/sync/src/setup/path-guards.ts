import { Database, refuseOtherConnection, Scopes } from '@catraca/platform';
import { Injectable } from '@nestjs/common';
import { refuseOtherProject } from '../documents/read-documents.js';
import { Job } from '../jobs/job.entities.js';

/** Keeps callers to their connections, on every route that names one, or a job or a project of one. */
@Injectable()
export class PathGuards {
  constructor(scopes: Scopes, database: Database) {
    scopes.guard('connections', refuseOtherConnection);
    scopes.guard('jobs', async (caller, id) => {
      if (!caller.connections) return;
      const [job] = await database.read((it) => it.findBy(Job, 'id', [id], ['connection']));
      if (job) refuseOtherConnection(caller, job.connection);
    });
    scopes.guard('projects', async (caller, name) => {
      // As the routes read it.
      const project = name.trim().normalize();
      if (caller.connections) await database.read((it) => refuseOtherProject(it, caller, project));
    });
  }
}
