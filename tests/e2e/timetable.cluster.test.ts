import './timetable.test.js';
