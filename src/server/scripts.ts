// Vite bundles a worker by itself, with no chunk shared. That gives one file, which compresses best.
import address from './script/main.ts?worker&url';

export const BOARD_SCRIPT: string = address;
