import './request-limit.test.js';
