import './siscomex.test.js';
