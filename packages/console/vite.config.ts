import { defineConfig } from 'vite';
import { precacheList } from './precache-list.ts';

export default defineConfig({
  plugins: [precacheList()],
  build: {
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1000,
    reportCompressedSize: false,
    license: { fileName: 'third-party-licenses.md' },
    rolldownOptions: {
      input: { index: 'index.html', sw: 'src/kiosk/service-worker.ts' },
      // A service worker's address must not change, and sets its scope.
      output: {
        entryFileNames: ({ name }) => (name === 'sw' ? 'sw.js' : 'assets/[name]-[hash].js'),
      },
      // Libraries mark their modules "use client", which means nothing without server rendering.
      checks: { moduleLevelDirective: false },
    },
  },
  server: { proxy: { '/api': 'http://127.0.0.1:3000' } },
});
