import { leftToRight } from '../../../ui/format.ts';
import { names } from '../../../ui/game-messages/he.ts';

const SOLVER = leftToRight('fc-solve');

export const play: Messages['play'] = {
  description: (title) =>
    `שחקו ${title}. בחינם, בלי פרסומות ובלי חשבון: ביטול מהלכים ללא הגבלה, רמזים, ופותר שמראה איפה המשחק אבד.`,
  nextDeal: 'החלוקה הבאה',
  unwinnable: 'אי אפשר לנצח בחלוקה הזאת. היא אחת מהבודדות המפורסמות.',
  tryFiveCells: 'נסו אותה עם חמישה תאים',
  options: {
    chooseDeal: 'בחירת חלוקה',
    level: 'או חלוקה חדשה שאפשר לנצח בה',
    typeMoves: 'הקלדת מהלכים',
    typedLabel: 'מהלכים ברישום המקובל',
    typedHelp: 'מקור ואחריו יעד: עמודה מ־1 עד 8, אות של תא, או h לערימות הבסיס.',
    playTyped: 'בצעו',
    aboutDeal: 'על החלוקה הזאת',
  },
  share: {
    title: 'שיתוף',
    pageTitle: (game) => `שיתוף: ${game}`,
    deal: 'החלוקה הזאת, מההתחלה',
    board: 'הלוח הזה, מההתחלה',
    more: 'שתפו את המצב הנוכחי, או את הלוח כטקסט',
    position: (moves) => `המצב הנוכחי, אחרי ${names.moves(moves)}`,
    text: 'הלוח כטקסט',
    command: `שמרו אותו בקובץ, ו־${SOLVER} יוכל לקרוא אותו:`,
    damaged: 'המהלכים בקישור הזה נקטעו או שונו. זה המשחק עד המהלך התקין האחרון.',
  },
};
