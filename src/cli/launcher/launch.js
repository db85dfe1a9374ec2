/** The SQLite of earlier versions can damage a database in WAL mode. */
const OLDEST_NODE = '24.15';

/** @param {string} version */
function isNewEnough(version) {
  const rank = (/** @type {string} */ text) =>
    text.split('.', 2).reduce((sum, part) => sum * 1000 + Number(part), 0);
  return rank(version) >= rank(OLDEST_NODE);
}

/**
 * Runs `main` if this Node is new enough, and otherwise runs the whole script again on one that is.
 * What only an old Node or a failure needs is imported late, to keep short commands short.
 * @param {(args: string[]) => Promise<void>} main
 */
export async function launch(main) {
  stopWithParent();
  try {
    if (isNewEnough(process.versions.node)) {
      await main(process.argv.slice(2));
    } else {
      await (await import('./newer-node.js')).rerunOnNode(OLDEST_NODE);
    }
  } catch (error) {
    const { LaunchError, say } = await import('./programs.js');
    if (!(error instanceof LaunchError)) throw error;
    if (error.message) say(error.message);
    process.exitCode = error.status;
  }
}

/**
 * Neither the shell that npm runs a script in, nor a launcher that is killed outright, passes a signal on.
 * Under one of those, losing the parent is the signal to stop.
 */
function stopWithParent() {
  const { ppid, env } = process;
  if (!env.FREECELL_RELAUNCHED && !env.npm_lifecycle_script?.startsWith('node src/cli/')) return;
  setInterval(() => process.ppid === ppid || process.kill(process.pid, 'SIGTERM'), 200).unref();
}
