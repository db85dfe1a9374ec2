import type { Pile } from '../../../engine/piles.ts';
import { FORMATS } from '../../../ui/format.ts';
import { names } from '../../../ui/game-messages/he.ts';

const toPile = (pile: Pile): string => `ל${names.pile(pile)}`;

export const articles: Messages['articles'] = {
  contents: 'בדף הזה',
  readNext: (page) => `להמשך קריאה: ${page}`,
  learn: 'חדשים בפריסל? למדו בחמש דקות',
  playFromHere: 'שחקו מכאן',
  task: {
    title: 'נסו בעצמכם',
    description: 'דוגמה מתוך מאמר, עם משימה לשחק.',
    prefaces: {
      beforeLoss: 'אחרי המהלך הזה אין מה להציל, ולכן זה המצב שלפניו.',
      beforeStuck: 'זו החלוקה לפני חמשת המהלכים האלה.',
      noWin: 'בחלוקה הזאת אי אפשר לנצח, אבל עד כאן אפשר להגיע.',
    },
    goals: {
      carry: (cards, to) => `העבירו את ${cards} ל${names.pile(to)}`,
      cell: (card) => `החנו את ${card} בתא`,
      home: (card) => `העלו את ${card} לערימת הבסיס`,
      uncover: (card) => `חשפו את ${card}`,
      'empty-column': 'רוקנו עמודה',
      finish: 'נצחו במשחק מכאן',
    },
    sentence: (aim, within) => `${aim}${within ? `, תוך ${names.moves(within)}` : ''}.`,
    met: 'יפה, הצלחתם.',
    missed: 'המהלכים נגמרו. בטלו מהלך או נסו שוב.',
    back: 'חזרה למאמר',
    again: 'ניסיון נוסף',
    playOn: 'המשך המשחק',
    close: 'סגירה',
  },
  claims: { legal: 'מותר', illegal: 'אסור', wins: 'שומר על הניצחון', loses: 'מפסיד' },
  toPile,
  move: (cards, to) => `${FORMATS.he.and(cards.map(names.card))} ${toPile(to)}.`,
  done: 'זהו',
  carry: {
    cells: 'תאים פנויים',
    columns: 'עמודות ריקות',
    calculate: 'חישוב',
    ontoCard: 'על קלף',
    intoEmpty: 'לעמודה ריקה',
    anyRun: 'מספיק לכל רצף',
    outOfRange: (field, most) => `${field}: בחרו מספר שלם בין 0 ל־${most}.`,
  },
  shuffle: { card: 'הקלף', drawn: 'המספר שהוגרל', left: 'קלפים שנותרו', place: 'המקום' },
  survey: {
    won: 'ניצחון',
    lost: 'אין פתרון',
    unknown: 'לא הוכרע',
    deal: 'חלוקה',
    deals: 'חלוקות',
    share: 'שיעור',
    cells: 'תאים',
    fewestCells: 'תאים נחוצים',
    published: 'פורסם',
    par: 'יעד המהלכים',
    cover: 'קלפים על האסים ועל קלפי השתיים',
    game: 'משחק',
    margin: 'טווח טעות',
    winRates: 'שיעורי הניצחון',
    ofSample: (size, margin) => `ממדגם של ${size} חלוקות (טווח טעות ${margin})`,
    asTable: 'הצגה כטבלה',
  },
};
