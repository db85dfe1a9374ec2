import { grammarOf } from '../../../ui/format.ts';
import { names } from '../../../ui/game-messages/he.ts';

const { and, or } = /* @__PURE__ */ grammarOf('he');

export const board: Messages['board'] = {
  table: 'השולחן',
  tableHelp: 'החצים עוברים בין הקלפים. Enter מרים קלף או מניח אותו. סימן שאלה מציג את כל המקשים.',
  moves: 'מהלכים',
  carry: 'אפשר להעביר עד',
  atATime: 'בבת אחת',
  intoEmpty: 'לעמודה ריקה',
  levels: { easy: 'רמה קלה', medium: 'רמה בינונית', hard: 'רמה קשה', expert: 'רמת מומחים' },
  par: (moves) => `הפתרון הקצר: ${moves}`,
  time: 'זמן',
  controls: 'פעולות',
  undo: 'ביטול',
  redo: 'שחזור',
  restart: 'מההתחלה',
  newGame: 'משחק חדש',
  more: 'עוד',
  putDown: 'החזרת הקלף',
  moveTo: (pile) => `העברה ל${names.pile(pile)}`,
  bestMove: 'המהלך הטוב ביותר לקלף',
  cannotMove: 'כרגע אין לאן להעביר את הקלף הזה.',
  stuck: 'לא נשארו מהלכים חוקיים. בטלו מהלכים או התחילו מחדש.',
  stuckFromStart: 'במשחק הזה אין מהלך חוקי כבר מההתחלה. נסו משחק חדש.',
  keys: {
    title: 'מקלדת',
    close: 'סגירה',
    arrows: 'מעבר מקלף לקלף',
    enter: 'הרמה והנחה; פעמיים למהלך הטוב ביותר',
    columns: 'עמודה: מקור ואחריו יעד; פעמיים למהלך הטוב ביותר',
    cells: 'תא',
    home: 'ערימות הבסיס',
    escape: 'החזרת הקלף למקומו',
    hint: 'רמז',
    find: 'ואחריו ערך: הדגשת ארבעת הקלפים',
    list: 'הרשימה הזאת',
  },
  damaged: (moves) => `הקישור פגום או קטוע. זה המשחק עד המקום שבו הוא תקין: ${names.moves(moves)}.`,
};

export const narration: Messages['narration'] = {
  canGoTo: (piles) => `אפשר להעביר ${or(piles.map((pile) => `ל${names.pile(pile)}`))}`,
  blocked: ({ ontoCard, intoEmpty }) =>
    `הרצף ארוך מדי לעמודה המסומנת באיקס. אפשר להעביר בבת אחת ${names.cards(ontoCard)} לעמודה${intoEmpty > 0 ? `, ולעמודה ריקה ${names.cards(intoEmpty)}` : ''}.`,
  moved: ({ card, to, count }) =>
    `${names.card(card)}${count > 1 ? `, רצף של ${count},` : ''} ל${names.pile(to)}.`,
  uncovered: (pile, card) => `${names.pile(pile)}: ${card === undefined ? names.empty : names.card(card)}.`,
  wentHome: (cards) =>
    `לערימות הבסיס: ${cards.length > 6 ? names.cards(cards.length) : and(cards.map(names.card))}.`,
  undone: ({ card, from }) => `המהלך בוטל: ${names.card(card)} בחזרה ל${names.pile(from)}.`,
  restarted: 'חזרתם להתחלה.',
  nothingToUndo: 'אין מהלך לבטל.',
  nothingToRedo: 'אין מהלך לשחזר.',
  won: 'ניצחתם!',
  wonIn: (moves) => `כל 52 הקלפים בערימות הבסיס, אחרי ${names.moves(moves)}.`,
  chooseRank: 'עכשיו הקישו ערך: A לאס, 2 עד 9, T לעשר, J לנסיך, Q למלכה או K למלך.',
  restartUndone: 'החזרה להתחלה בוטלה.',
};
