// Loaded into a server. From one SIGUSR2 to the next, it finds the most CPU time that the request thread spent
// without running a timer, which is how long it could have kept another visitor waiting.
import { isMainThread } from 'node:worker_threads';

function usedMs() {
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1000;
}

let timer: NodeJS.Timeout | undefined;
let [last, longest] = [0, 0];

function lap() {
  const now = usedMs();
  [last, longest] = [now, Math.max(longest, now - last)];
}

function toggle() {
  lap();
  clearInterval(timer);
  timer = timer ? undefined : setInterval(lap, 1);
  console.log(longest);
  [last, longest] = [usedMs(), 0];
}

if (isMainThread) process.on('SIGUSR2', toggle);
