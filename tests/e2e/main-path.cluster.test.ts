import './main-path.test.js';
