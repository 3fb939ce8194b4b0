export const projectPage = (name: string): string => `/projects/${encodeURIComponent(name)}`;

export const reportPage = (project: string, jobId: string): string =>
  `${projectPage(project)}/reports/${encodeURIComponent(jobId)}`;
