export { carelessGame } from '../../src/features/practice/puzzles/careless.ts';
