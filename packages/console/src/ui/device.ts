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

/** Keeps the app's files for a start with no network, and asks the browser not to evict its data. */
export function prepareForOutages(): void {
  if (!isSecureContext) return;
  void Promise.allSettled([
    navigator.serviceWorker.register('/sw.js'),
    navigator.storage.persist(),
  ]);
}
