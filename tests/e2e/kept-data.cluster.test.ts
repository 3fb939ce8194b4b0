import './kept-data.test.js';
