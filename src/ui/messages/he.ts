import { FORMATS } from '../format.ts';
import { names } from '../game-messages/he.ts';

const { plural } = FORMATS.he;

export const site: Messages['site'] = {
  name: 'פריסל',
  skip: 'דלגו לתוכן',
  navigation: 'האתר',
  menu: 'תפריט',
  language: 'שפה',
  atTheTable: 'ליד השולחן',
  reading: 'לקריאה',
  pages: {
    play: 'שחקו',
    learn: 'לומדים לשחק',
    daily: 'החלוקה היומית',
    'deals/find': 'חיפוש חלוקה',
    solve: 'פתרון לוח',
    practice: 'תרגול',
    record: 'התוצאות שלכם',
    settings: 'הגדרות',
    rules: 'חוקים',
    supermoves: 'מהלכי־על',
    strategy: 'אסטרטגיה',
    deals: 'מספרי החלוקות',
    statistics: 'סטטיסטיקה',
    variants: 'גרסאות',
    history: 'היסטוריה',
    solvers: 'תוכנות פתרון',
    privacy: 'פרטיות',
  },
  promise: 'פריסל עם מספרי החלוקות המקוריים. בלי פרסומות ובלי הרשמה.',
  previewAlt: 'מניפת קלפים על לבד ירוק',
  diagram: { position: 'מצב הלוח', highlighted: 'קלפים מודגשים', targets: 'מקומות מסומנים' },
  playGame: 'בואו לשחק',
  copy: 'העתיקו',
  copied: 'הועתק',
  dealForm: {
    dealNumber: 'מספר חלוקה',
    anyDeal: 'אקראי',
    game: 'משחק',
    cells: 'תאים',
    usualCells: 'כרגיל',
    deal: 'שחקו',
  },
  badLink: { title: 'אי אפשר לחלק את המשחק הזה', fromStart: 'התחילו את החלוקה מחדש' },
  broken: {
    title: 'משהו השתבש',
    text: 'התקלה אצלנו, והיא נרשמה. המשחק שמור בכתובת שלו, ולכן אפשר לחזור אחורה בלי לאבד דבר.',
  },
  notFound: {
    title: 'אין דף כזה',
    text: 'הכתובת הזאת לא מובילה לשום מקום. הקלפים, לעומת זאת, כולם כאן.',
    home: 'לדף הבית',
  },
};

export const findings: Messages['findings'] = {
  verdicts: {
    winnable: { title: 'אפשר לנצח.', reason: 'נמצא פתרון, והוא נבדק מהלך אחר מהלך.' },
    unwinnable: { title: 'אי אפשר לנצח.', reason: 'זה מוכח: אף מצב שאפשר להגיע אליו אינו ניצחון.' },
    unknown: { title: 'לא ידוע.', reason: 'החיפוש הגיע לקצה בלי ניצחון, ובלי הוכחה שאין כזה.' },
  },
  wonIn: (moves) =>
    moves === 0 ? 'כל הקלפים יכולים לעלות ישר לערימות הבסיס.' : `הפותר מצא ניצחון תוך ${names.moves(moves)}.`,
  analyse: 'ניתוח מלא',
  someFree: (written, counted) =>
    `מספר המהלכים הכתובים הוא ${written}, ומספר הנספרים ${counted}: העלאה לבסיס של קלף שיכול לעלות מעצמו לא נספרת.`,
  watchSolution: 'צפו בפתרון',
  refused: ({ code, retryAfterSeconds }) =>
    code === 'out-of-memory'
      ? 'זה דרש יותר זיכרון ממה שמותר לפותר, ולכן אין תשובה.'
      : code === 'busy'
        ? 'הפותר עסוק כרגע. נסו שוב בעוד רגע.'
        : `הפותר קיבל מכם הרבה שאלות. נסו שוב בעוד ${plural(retryAfterSeconds, { one: 'שנייה', two: 'שתי שניות', other: '# שניות' })}.`,
};
