import type { CitedPassage, Job, Outline } from '@catraca/api-client';
import { skipToken, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { getForJob, useConnector } from '../../sync/queries.js';
import { useLanguage } from '../../sync/wording.js';

/** Reads one of the routes that the job's connector declares under `questions`, in the reader's language. */
function useDeclared<Body>(job: Job, path: string | undefined): UseQueryResult<Body> {
  const address = `${path}?inLanguage=${useLanguage()}`;
  const read = async (): Promise<Body> => (await (await getForJob(address, job)).json()) as Body;
  // A retry writes the report again.
  return useQuery({
    queryKey: [address, job.id, job.finishedAt],
    queryFn: path ? read : skipToken,
  });
}

export const useOutline = (job: Job): UseQueryResult<Outline> =>
  useDeclared(job, useConnector(job.connector)?.questions?.outline);

export function usePassage(job: Job, citation: number): UseQueryResult<CitedPassage> {
  const path = useConnector(job.connector)?.questions?.passage;
  return useDeclared(job, path?.replace(':number', String(citation)));
}
