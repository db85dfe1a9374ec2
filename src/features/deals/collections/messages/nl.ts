import { FORMATS } from '../../../../ui/format.ts';

const { number } = FORMATS.nl;

export const collections: Messages['collections'] = {
  title: 'Verzamelingen',
  pageTitle: 'Spellen om te verzamelen',
  description:
    'De zeldzaamste, langste, kortste en bekendste FreeCell-spellen, en hoeveel je er al hebt gewonnen.',
  named: {
    'no-cells': {
      title: 'Zonder cellen',
      about: 'Hier heb je aan de kolommen genoeg, en zo speel je ze ook.',
    },
    'four-cells': { title: 'Alle vier de cellen', about: 'Met drie cellen win je geen van deze spellen.' },
    longest: {
      title: 'De hoogste par',
      about: 'De spellen waarvan de beste bekende oplossing de meeste zetten telt.',
    },
    shortest: {
      title: 'De laagste par',
      about: 'De spellen waarvan de beste bekende oplossing de minste zetten telt.',
    },
    famous: {
      title: 'Beroemde spellen',
      about: 'Elk heeft een verhaal. Bij 11982 krijg je de vijfde cel die nodig is.',
    },
  },
  progress: (won, size) => `${number(won)} van de ${number(size)} gewonnen`,
  play: (deal) => `Speel spel ${deal}`,
  all: 'Alle verzamelingen',
  states: { won: 'Gewonnen', lost: 'Opgegeven' },
  notIn: 'Dat spel hoort niet bij deze verzameling. Kies er hieronder een.',
  map: {
    title: 'Alle 32.000',
    help: (won) =>
      `Elk vak staat voor duizend spellen, met het eerste nummer en hoeveel je er won. In totaal won je er ${number(won)}.`,
    upTo: (last) => `tot en met ${last}, gewonnen:`,
  },
};
