// Stands behind the scripts in package.json: `node src/cli/npm-script.js SCRIPT [ARGUMENTS]`.
import { launch } from './launcher/launch.js';

await launch(async ([name = '', ...args]) => {
  const { installIfStale, refuseDoomedInstall } = await import('./launcher/install.js');
  const { NPM_SCRIPTS } = await import('./launcher/npm-scripts.js');
  const script = NPM_SCRIPTS[name];
  if (!script) throw new Error(`No script is called "${name}".`);
  if (name === 'prepare') refuseDoomedInstall();
  await installIfStale();
  await script(args);
});
