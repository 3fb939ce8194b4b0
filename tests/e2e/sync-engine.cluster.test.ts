import './sync-engine.test.js';
