// A feature's index.ts exports its templates beside its logic, and Node cannot load those. Handlers never draw,
// so a template loads as a function that refuses to. Markup is tested on the built site.
import { registerHooks } from 'node:module';

const source = `export default () => { throw new Error('Only the built site draws ' + import.meta.url); };`;

registerHooks({
  load: (url, context, next) =>
    url.endsWith('.astro') ? { format: 'module', source, shortCircuit: true } : next(url, context),
});
