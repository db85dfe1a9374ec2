export const MOST_LOADED_GAMES = 50_000;
/** Each holds a file in memory. They are replayed one at a time. */
export const LOADS_AT_ONCE = 2;
/** Of one game in a file. The longest takes about 5 kB. */
export const LARGEST_ENTRY_BYTES = 1024 * 1024;
/** For the thread that replays a file. */
export const LOAD_HEAP_MB = 128;
