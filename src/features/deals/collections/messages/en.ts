import { FORMATS } from '../../../../ui/format.ts';

const { number } = FORMATS.en;

export const collections = {
  title: 'Collections',
  pageTitle: 'Deals to collect',
  description:
    'The rarest, longest, shortest and best-known FreeCell deals, and how many of them you have won.',
  named: {
    'no-cells': {
      title: 'No cells',
      about: 'The columns alone can win these, and that is how you play them.',
    },
    'four-cells': { title: 'All four cells', about: 'Three cells are not enough for any of these.' },
    longest: { title: 'The longest pars', about: 'The deals whose best known win takes the most moves.' },
    shortest: { title: 'The shortest pars', about: 'The deals whose best known win takes the fewest moves.' },
    famous: {
      title: 'Famous deals',
      about: 'Each has a story. For 11982 you get the fifth cell that it needs.',
    },
  },
  progress: (won: number, size: number): string => `${number(won)} of ${number(size)} won`,
  play: (deal: number): string => `Play deal ${deal}`,
  all: 'All collections',
  states: { won: 'Won', lost: 'Given up' },
  notIn: 'That deal is not in this collection. Choose one below.',
  map: {
    title: 'The 32,000',
    help: (won: number): string =>
      `Each square is a thousand deals, and shows its first number and your wins. You have won ${number(won)} in all.`,
    upTo: (last: number): string => `to ${last}, won:`,
  },
};

declare global {
  interface Messages {
    readonly collections: typeof collections;
  }
}
