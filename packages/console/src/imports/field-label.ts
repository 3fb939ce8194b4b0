import { useMessages } from 'use-intl';

/** What the forms call a field of a student or a room. */
export function useFieldLabel(): (field: string) => string {
  const { rooms, students, imports } = useMessages();
  const { surname, status, inactive, leftOn } = imports;
  const labels: Record<string, string> = {
    ...rooms,
    ...students,
    surname,
    status,
    inactive,
    leftOn,
  };
  return (field) => labels[field] ?? field;
}
