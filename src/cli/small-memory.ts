// Node sizes its heaps by the machine's memory, and the sizes can only be chosen as a process starts.

const NODE_FLAGS = [
  // A young generation is two such spaces on each thread, and would grow to eight times this.
  '--max-semi-space-size=8',
  // An old generation would grow to four times what is alive before it is collected.
  '--heap-growing-percent=50',
  // To hand back the memory of a large search or upload.
  '--expose-gc',
];

/** Left alone, glibc keeps freed memory for each thread, and ever larger blocks of it. */
const MALLOC_SETTINGS = { MALLOC_ARENA_MAX: '2', MALLOC_MMAP_THRESHOLD_: String(2 ** 20) };

/** Starts this command over with those settings, in the same process. The operator's own settings come first. */
export function restartWithSmallMemory(): void {
  const { execPath, execArgv, argv, env } = process;
  const given = [...execArgv, env.NODE_OPTIONS].join(' ');
  const missing = NODE_FLAGS.filter((flag) => !given.includes(flag.replace(/=.*/, '')));
  // Windows cannot replace a process, and a process manager's channel would not survive it.
  if (missing.length === 0 || process.platform === 'win32' || process.channel) return;
  process.execve?.(execPath, [execPath, ...missing, ...execArgv, ...argv.slice(1)], {
    ...MALLOC_SETTINGS,
    ...env,
  });
}
