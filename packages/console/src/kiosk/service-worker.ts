import { precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';

declare const self: EventTarget & { PRECACHE_LIST: PrecacheEntry[]; skipWaiting(): Promise<void> };

// Only the app's own files. The API's replies are never cached.
precacheAndRoute(self.PRECACHE_LIST);

// A kiosk's tab never closes, so a new version that waited for that would wait for ever.
self.addEventListener('install', () => void self.skipWaiting());
