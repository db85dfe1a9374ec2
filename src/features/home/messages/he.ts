import { FORMATS } from '../../../ui/format.ts';

const { number } = FORMATS.he;

export const home: Messages['home'] = {
  won: 'ניצחתם',
  notWon: 'עוד לא ניצחתם',
  mistakes: 'הטעויות שלי',
  due: (count) => `${number(count)} לתרגול`,
  challenge: (game) => `אתגר: ${game}`,
  newResult: 'תוצאה חדשה',
};
