import { useFormatter, useMessages } from 'use-intl';

type OpenArea = 'fields' | 'fieldHints' | 'choices' | 'connectors' | 'stages' | 'units';

/** Looks up names that come from the server, which may know some that the console does not. */
export function useWording(area: OpenArea): (name: string) => string | undefined {
  const words: Record<string, string> = useMessages()[area];
  return (name) => (Object.hasOwn(words, name) ? words[name] : undefined);
}

/** Only the time if it is today's. */
export function useMomentText(): (time: string) => string {
  const format = useFormatter();
  return (time) => {
    const date = new Date(time);
    const isToday = date.toDateString() === new Date().toDateString();
    return format.dateTime(date, isToday ? 'time' : 'moment');
  };
}
