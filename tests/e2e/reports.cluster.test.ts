import './reports.test.js';
