#!/usr/bin/env node
import { main } from '../dist/catraca.js';

await main(process.argv);
