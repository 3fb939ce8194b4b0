import './mishaps.test.js';
