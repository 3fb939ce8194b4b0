import { hash } from 'node:crypto';
import type { Plugin } from 'vite';

/** Fonts for other alphabets are left out: the system's stand in for them offline. */
const NEEDED_OFFLINE = /^assets\/(.*\.(js|css)|inter-latin-.*)$/;

/** Tells the service worker which files this build consists of. */
export function precacheList(): Plugin {
  return {
    name: 'precache-list',
    enforce: 'post',
    generateBundle(_options, bundle) {
      const { 'sw.js': worker, 'index.html': page } = bundle;
      if (worker?.type !== 'chunk' || page?.type !== 'asset') this.error('An entry is missing.');
      const revision = hash('sha256', page.source);
      const hashed = Object.keys(bundle).filter((name) => NEEDED_OFFLINE.test(name));
      const files = [
        ...hashed.map((url) => ({ url, revision: null })),
        ...['index.html', 'icon.svg'].map((url) => ({ url, revision })),
      ];
      worker.code = `self.PRECACHE_LIST = ${JSON.stringify(files)};\n${worker.code}`;
    },
  };
}
