import { FORMATS } from '../../../ui/format.ts';

const { number } = FORMATS.nl;

export const home: Messages['home'] = {
  won: 'Gewonnen',
  notWon: 'Nog niet gewonnen',
  mistakes: 'Mijn fouten',
  due: (count) => `${number(count)} om te oefenen`,
  challenge: (game) => `Uitdaging: ${game}`,
  newResult: 'Nieuwe uitslag',
};
