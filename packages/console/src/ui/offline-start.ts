/** Keeps the app's files for a start with no network, and asks the browser not to evict its data. */
export function prepareForOutages(): void {
  if (!isSecureContext) return;
  void Promise.allSettled([
    navigator.serviceWorker.register('/sw.js'),
    navigator.storage.persist(),
  ]);
}
