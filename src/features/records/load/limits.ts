export const MOST_LOADED_GAMES = 50_000;
/** For one address, on each instance. */
export const LOADS_AN_HOUR = 20;
/** Each holds a file in memory, and has a thread. */
export const LOADS_AT_ONCE = 2;
