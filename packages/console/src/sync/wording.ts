import { useFormatter, useMessages } from 'use-intl';

type OpenArea = 'fields' | 'fieldHints' | 'choices' | 'connectors' | 'signs' | 'stages' | 'units';

/** Looks up names that come from the server, which may know some that the console does not. */
export function useWording(area: OpenArea): (name: string) => string | undefined {
  const words: Record<string, string> = useMessages()[area];
  return (name) => (Object.hasOwn(words, name) ? words[name] : undefined);
}

/** Some names mean different things in different places, so `streams_name` is tried before `name`. */
export function useFieldWording(area: OpenArea): (path: string) => string | undefined {
  const wordFor = useWording(area);
  return (path) => {
    const names = path.split('.').filter((name) => !/^\d+$/.test(name));
    return wordFor(names.slice(-2).join('_')) ?? wordFor(names.at(-1) ?? '');
  };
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
