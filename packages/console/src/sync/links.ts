export const connectionPage = (name: string): string =>
  `/sync/connections/${encodeURIComponent(name)}`;
export const jobPage = (id: string): string => `/sync/jobs/${encodeURIComponent(id)}`;
