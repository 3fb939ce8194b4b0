// Loaded before each long-running npm script, in the same process.
import './build.js';

// Processes forked from this one must not build again.
process.execArgv = process.execArgv.filter((it) => it !== '--import' && !it.endsWith('preload.js'));

// A signal sent to npm alone ends the shell in between, and never gets here.
const shell = process.ppid;
setInterval(() => process.ppid !== shell && process.kill(process.pid, 'SIGTERM'), 500).unref();
