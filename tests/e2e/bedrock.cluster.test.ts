import './bedrock.test.js';
