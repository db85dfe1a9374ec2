import { Command } from 'commander';
import { restartWithSmallMemory } from './small-memory.ts';

const SETTINGS_HELP = `
Settings come from the environment:
  HOST, PORT        where to listen (127.0.0.1 and 4321)
  DATABASE_URL      a SQLite file or a postgres:// URL (a file in your data directory)
  PUBLIC_URL        the address that visitors use, for canonical links
  TRUST_PROXY       the addresses of your reverse proxies, such as "loopback"
docs/deploying.md has the rest.`;

export const serveCommand = new Command('serve')
  .description('serve the site')
  .addHelpText('after', SETTINGS_HELP)
  .action(async (_options: unknown, command: Command) => {
    restartWithSmallMemory();
    const { readConfig } = await import('../platform/config.ts');
    const config = readConfig(process.env);
    if (!config.ok) return command.error(config.error.map((problem) => `error: ${problem}`).join('\n'));

    const { startServer } = await import('../server/server.ts');
    const server = await startServer(config.value);
    if (!server.ok) return command.error(`error: ${server.error}`);

    // A file at its size limit is only a failed write, but write-file-atomic ends a process that has no listener.
    process.on('SIGXFSZ', () => {});
    // Not `once`: Ctrl+C arrives from the terminal and again from each launcher in between.
    for (const signal of ['SIGINT', 'SIGTERM']) {
      process.on(signal, () => void server.value.stop().then(() => process.exit()));
    }
    console.log(`FreeCell is at ${server.value.url}`);
  });
