import './single-sign-on.test.js';
