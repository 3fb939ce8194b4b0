import './ifood.test.js';
