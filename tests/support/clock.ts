// A preload, so that a program under test never reads the real date:
//   TEST_NOW=2026-06-10T18:00:00Z node --import ./tests/support/clock.ts src/cli/main.ts serve
// The clock starts at that instant and runs on, so that timeouts and the order of events still work.
import { getEnvironmentData, setEnvironmentData } from 'node:worker_threads';

const RealDate = Date;
const start = RealDate.parse(process.env.TEST_NOW ?? '');
if (Number.isNaN(start)) throw new Error('Set TEST_NOW to an instant, such as 2026-06-10T18:00:00Z.');

// A worker thread loads this again, later, and must agree with the thread that started it.
const shift = Number(getEnvironmentData('clock-shift') ?? start - RealDate.now());
setEnvironmentData('clock-shift', shift);

const now = () => RealDate.now() + shift;

globalThis.Date = new Proxy(RealDate, {
  apply: () => new RealDate(now()).toString(),
  construct: (target, values, kind) => Reflect.construct(target, values.length > 0 ? values : [now()], kind),
  get: (target, name) => (name === 'now' ? now : Reflect.get(target, name)),
});
