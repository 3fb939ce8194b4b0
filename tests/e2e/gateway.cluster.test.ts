import './gateway.test.js';
