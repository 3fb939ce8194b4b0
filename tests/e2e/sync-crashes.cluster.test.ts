import './sync-crashes.test.js';
