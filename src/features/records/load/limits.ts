export const MOST_LOADED_GAMES = 50_000;
/** Each holds a file in memory. They are replayed one at a time. */
export const LOADS_AT_ONCE = 2;
/** For the thread that replays a file. The largest export needs about half. */
export const LOAD_HEAP_MB = 128;
