import { debuglog } from 'node:util';
import { Command, CommanderError } from 'commander';

const CANNOT_RUN = 2;

function exitWithError(cause: string): never {
  console.error(`error: ${cause}`);
  process.exit(CANNOT_RUN);
}

process.on('uncaughtException', (error: unknown) => {
  debuglog('freecell')('%O', error);
  exitWithError(error instanceof Error ? error.message : String(error));
});
process.stdout.on('error', ({ code, message }: NodeJS.ErrnoException) => {
  // The site has only its address to print, and can do without.
  if (process.argv[2] === 'serve') return;
  // A reader that has seen enough, such as `head`, is no failure. So commands set their status before they print.
  if (code === 'EPIPE') process.exit();
  exitWithError(`Cannot write the output: ${code === 'ENOSPC' ? 'the disk is full' : message}.`);
});
// There is nowhere left to say so, and the exit status still tells how the command went.
process.stderr.on('error', () => {});

/** Each is loaded only when it is named or help is wanted, so that no command pays for another's imports. */
const COMMANDS: Readonly<Record<string, () => Promise<Command>>> = {
  serve: async () => (await import('./serve.ts')).serveCommand,
  backup: async () => (await import('./backup.ts')).backupCommand,
  deal: async () => (await import('./deal.ts')).dealCommand,
  read: async () => (await import('./read.ts')).readCommand,
  solve: async () => (await import('./solve.ts')).solveCommand,
  analyse: async () => (await import('./analyse.ts')).analyseCommand,
  verify: async () => (await import('./verify.ts')).verifyCommand,
  survey: async () => (await import('./survey.ts')).surveyCommand,
};

const program = new Command('freecell')
  .description('Serve the FreeCell site, and deal, read, solve, analyse and verify games.')
  .exitOverride();

const named = Object.entries(COMMANDS).find(([name]) => name === process.argv[2]);
for (const load of named ? [named[1]] : Object.values(COMMANDS)) {
  program.addCommand((await load()).exitOverride());
}

try {
  await program.parseAsync();
} catch (error) {
  // Commander has already printed the cause, or the help that was asked for.
  if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error.exitCode === 0 ? 0 : CANNOT_RUN;
}
