import './campus.test.js';
