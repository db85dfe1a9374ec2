// Reads the picture on standard input in a process of its own, so that the time is cold and the memory is its alone.
import { readFileSync } from 'node:fs';
import { readPicture } from '../../../src/picture/read-picture.ts';

const input = readFileSync(0);
const [cpuBefore, rssBefore] = [process.cpuUsage(), process.memoryUsage.rss()];
const result = await readPicture(input);
const { user, system } = process.cpuUsage(cpuBefore);
// Linux starts a child's `maxRSS` at its parent's size, but counts this afresh.
const peak = Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))![1]) / 1024;
const reading = result.ok ? result.value : undefined;
console.log(JSON.stringify({ reading, ms: (user + system) / 1000, peak, added: peak - rssBefore / 2 ** 20 }));
