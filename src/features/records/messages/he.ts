import { FORMATS } from '../../../ui/format.ts';
import { names } from '../../../ui/game-messages/he.ts';

const { number, plural } = FORMATS.he;

export const records: Messages['records'] = {
  outOfReach: 'אין כרגע גישה לתוצאות. דבר לא אבד: נסו שוב בעוד דקה.',
  continueGame: (game, moves) => `המשיכו: ${game} (${names.moves(moves)})`,
  classics: (won, total) => `ניצחתם ב־${number(won)} מתוך ${number(total)} החלוקות המקוריות`,
  nextDeal: (deal) => `הבאה: ${names.deal(deal)}`,
  streakLine: (streak, best) => `רצף ${number(streak)}, שיא ${number(best)}`,
  notes: {
    'not-recording': 'המשחק הזה לא נרשם כרגע. המשיכו לשחק: הוא יישמר כשהגישה לתוצאות תחזור.',
    'not-kept': 'יותר מדי משחקים ממתינים כרגע לשמירה, ולכן ייתכן שהמשחק הזה לא יגיע לתוצאות שלכם.',
    'not-yours': 'המשחק הזה נפתח מקישור, ולכן הוא לא נספר בתוצאות שלכם.',
    repeat: 'הניצחון הזה כבר רשום אצלכם, מהלך אחר מהלך, ולכן הוא לא נספר שוב.',
    rationed: 'יותר מדי שחקנים חדשים התחילו מהרשת שלכם בשעה האחרונה. המשיכו לשחק: המשחק יישמר מאוחר יותר.',
    'given-up': 'ויתרתם על המשחק הזה. ניצחון בו ייספר כניצחון חדש, אבל לא יחזיר את הרצף.',
    'no-cookies': 'המשחק הזה לא נרשם, כי הדפדפן לא שומר את העוגייה של האתר.',
    deleted: 'התוצאות שלכם נמחקו אחרי שהמשחק הזה התחיל, ולכן הוא לא נשמר.',
    pasted: 'לוח מודבק לא נספר בתוצאות שלכם.',
  },
  streakShort: 'רצף',
  bestShort: (best) => `שיא ${number(best)}`,
  cleanShort: (clean) => `נקי ${number(clean)}`,
  helped: 'עם עזרה',
  withUndo: 'עם ביטול',
  giveUp: {
    button: 'ויתור',
    question: 'לוותר על המשחק הזה?',
    confirm: 'כן, לוותר',
    cancel: 'להמשיך לשחק',
    free: 'הוא יירשם כוויתור. כדי לחזור אליו אחר כך, פשוט התחילו משחק אחר.',
    unknown: 'הוא יירשם כוויתור, ואם יש לכם רצף, הרצף ייגמר.',
    cost: (streak, hasWaiting) =>
      streak > 0
        ? `ויתור יסיים את הרצף שלכם (${number(streak)})${hasWaiting ? ', ויבטל את הניצחונות הממתינים שקדמו למשחק הזה' : ''}.`
        : 'ויתור יבטל את הניצחונות הממתינים שקדמו למשחק הזה.',
  },
  waitingWins: {
    lead: (streak, waiting, deal) =>
      `רצף ${number(streak)}. ${plural(waiting, { one: 'עוד ניצחון אחד ממתין', two: 'עוד שני ניצחונות ממתינים', other: 'עוד # ניצחונות ממתינים' })} ל${names.deal(deal)}:`,
    goOn: 'המשיכו לשחק',
    or: ', או ',
    giveUp: 'ותרו',
    cost: (streak) => ` ואבדו את הרצף הנוכחי (${number(streak)}).`,
  },
  wonBefore: 'כבר ניצחתם בחלוקה הזאת, ולכן היא לא מאריכה את הרצף.',
  won: { none: 'ניצחון נקי', undo: 'ניצחון עם ביטול', coach: 'ניצחון עם עזרה' },
  dailyStreak: (days) =>
    `הרצף שלכם בחלוקה היומית: ${plural(days, { one: 'יום אחד', two: 'יומיים', other: '# ימים' })}`,
  waiting: 'חלק מהמשחקים במכשיר הזה עדיין לא נרשמו בתוצאות. הם שמורים, ויישלחו שוב.',
  winWaiting: 'הניצחון שמור במכשיר הזה, ויירשם בתוצאות שלכם כשיהיה חיבור לשרת.',
};
