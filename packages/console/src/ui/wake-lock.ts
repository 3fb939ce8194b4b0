import { useDocumentVisibility } from '@mantine/hooks';
import { useEffect } from 'react';

/** Keeps the screen on, where the browser lets it. The lock is lost whenever the page is hidden. */
export function useWakeLock(): void {
  const visibility = useDocumentVisibility();
  useEffect(() => {
    if (visibility !== 'visible' || !('wakeLock' in navigator)) return undefined;
    const lock = navigator.wakeLock.request().catch(() => undefined);
    return () => void lock.then((it) => it?.release());
  }, [visibility]);
}
