export { carelessGame } from '../../src/features/practice/puzzles/making/careless-game.ts';
