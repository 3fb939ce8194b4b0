import './sieg.test.js';
