import { FORMATS } from '../../../ui/format.ts';

const { number } = FORMATS.en;

export const home = {
  won: 'Won',
  notWon: 'Not won yet',
  mistakes: 'My mistakes',
  due: (count: number): string => `${number(count)} to practise`,
  challenge: (game: string): string => `Challenge: ${game}`,
  newResult: 'New result',
};

declare global {
  interface Messages {
    readonly home: typeof home;
  }
}
