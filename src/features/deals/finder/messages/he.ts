import { MAX_CELLS } from '../../../../engine/rules.ts';
import { FORMATS, leftToRight } from '../../../../ui/format.ts';

const { number, or, plural } = FORMATS.he;

export const finder: Messages['finder'] = {
  intro: 'בחרו את החלוקה הבאה לפי מספר התאים שהיא דורשת, לפי יעד המהלכים, או לפי מה שכבר שיחקתם.',
  labels: {
    game: 'משחק',
    fewest: 'מינימום תאים',
    'par-from': 'יעד מזערי',
    'par-to': 'יעד מרבי',
    proof: 'הוכחת היעד',
    from: 'מחלוקה מספר',
    to: 'עד חלוקה מספר',
    state: 'התוצאה שלכם',
    sort: 'מיון',
  },
  any: 'הכול',
  atMost: (cells) => `${cells} או פחות`,
  atLeast: (cells) => `${cells} או יותר`,
  between: (from, to) => `${from} עד ${to}`,
  proofs: { proved: 'מוכח', unproved: 'לא מוכח' },
  proved: 'מוכח',
  states: { new: 'לא שיחקתם', won: 'ניצחון', lost: 'ויתור' },
  sorts: {
    deal: 'לפי מספר',
    par: 'יעד נמוך',
    '-par': 'יעד גבוה',
    fewest: 'מעט תאים',
    '-fewest': 'הרבה תאים',
  },
  find: 'חפשו חלוקות',
  random: 'שחקו באחת באקראי',
  clear: 'נקו את הסינון',
  found: (count) =>
    count === 0 ? 'אין חלוקות' : plural(count, { one: 'חלוקה אחת', two: 'שתי חלוקות', other: '# חלוקות' }),
  widen: 'אין חלוקה שעונה על כל התנאים האלה. הרחיבו טווח, או ותרו על אחד התנאים.',
  deal: 'חלוקה',
  play: 'שחקו',
  playDeal: (deal) => `שחקו בחלוקה ${deal}`,
  pages: 'עמודי החלוקות',
  previous: 'הקודם',
  next: 'הבא',
  recordDown: 'אי אפשר לקרוא כרגע את התוצאות שלכם, ולכן הן לא מוצגות.',
  stateIgnored: 'אי אפשר לקרוא כרגע את התוצאות שלכם, ולכן הרשימה לא מסוננת לפיהן. נסו שוב בעוד רגע.',
  notSearched: 'בדקו את הסינון',
  mendFields: 'החיפוש לא בוצע. תקנו את מה שמסומן בטופס, ונסו שוב.',
  faults: {
    choice: (text, choices) =>
      `אין כאן אפשרות בשם "${text}". בחרו מהרשימה, או כתבו בכתובת ${or(choices.map(leftToRight))}.`,
    cells: (text) => `"${text}" אינו מספר תאים בין 0 ל־${MAX_CELLS}.`,
    par: (text) => `"${text}" אינו יעד מהלכים. הקלידו מספר, למשל 30.`,
    deal: (text) => `"${text}" אינו מספר של חלוקה שבדקנו. הקלידו מספר, למשל 617.`,
    page: (text) => `"${text}" אינו מספר עמוד. לחצו על "חפשו חלוקות" כדי להגיע לעמוד הראשון.`,
    beyond: (last) => `במשחק הזה בדקנו עד חלוקה ${number(last)}.`,
  },
};
