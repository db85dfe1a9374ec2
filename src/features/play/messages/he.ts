import { leftToRight } from '../../../ui/format.ts';
import { names } from '../../../ui/game-messages/he.ts';

const SOLVER = leftToRight('fc-solve');

export const play: Messages['play'] = {
  description: (title) =>
    `שחקו ${title}. בחינם, בלי פרסומות ובלי חשבון: ביטול מהלכים ללא הגבלה, רמזים, ופותר שמראה איפה המשחק אבד.`,
  welcome: 'חדשים בפריסל?',
  learn: 'למדו בחמש דקות',
  challenge: {
    make: 'אתגרו חברים',
    see: 'לתוצאות האתגר',
    own: 'האתגר שלכם',
    rematch: 'משחק גומלין',
    toBeat: (moves) => `אתגר: פחות מ־${moves}`,
  },
  practise: 'תרגול הטעויות שלכם',
  nextDeal: 'החלוקה הבאה',
  seeDay: 'השוואה ושיתוף',
  notable: {
    perfect: 'משחק מושלם: אין ניצחון קצר יותר.',
    underPar: 'קצר מכל ניצחון שידוע לנו.',
    bestTime: 'הניצחון המהיר ביותר שלכם.',
    bestStreak: (wins) => `${wins} ברציפות, הרצף הטוב ביותר שלכם.`,
  },
  unwinnable: 'אי אפשר לנצח בחלוקה הזאת. היא אחת מהבודדות המפורסמות.',
  shared: {
    par: (moves) => `הפתרון הקצר ביותר שידוע לנו: ${names.moves(moves)}.`,
    replay: 'צפו במשחק',
    tryDeal: 'נסו את החלוקה הזאת',
    tryBoard: 'נסו את הלוח הזה',
  },
  options: {
    level: 'או חלוקה חדשה שאפשר לנצח בה. הרמה תישמר גם למשחקים הבאים.',
    typeMoves: 'הקלדת מהלכים',
    typedHelp: 'מקור ואחריו יעד: עמודה מ־1 עד 8, אות של תא, או h לערימות הבסיס.',
    playTyped: 'בצעו',
    aboutDeal: 'על החלוקה הזאת',
  },
  share: {
    title: 'שיתוף',
    pageTitle: (game) => `שיתוף: ${game}`,
    deal: 'החלוקה הזאת, מההתחלה',
    board: 'הלוח הזה, מההתחלה',
    position: (moves) => `המצב הנוכחי, אחרי ${names.moves(moves)}`,
    text: 'הלוח כטקסט',
    command: `שמרו אותו בקובץ, ו־${SOLVER} יוכל לקרוא אותו:`,
    damaged: 'המהלכים בקישור הזה נקטעו או שונו. זה המשחק עד המהלך התקין האחרון.',
  },
};

export const playing: Messages['playing'] = {
  goOn: 'להמשיך ממהלך {move}',
  sharedTitle: 'משחק שנשלח אליכם',
  offline: 'אין חיבור. אפשר להמשיך לשחק: המהלכים שלכם שמורים, ויישלחו כשהחיבור יחזור.',
  serverError: 'השרת החזיר שגיאה ({status}). אפשר להמשיך לשחק: המהלכים שלכם שמורים, ויישלחו שוב מאוחר יותר.',
  needsServer: 'לשם כך נדרש השרת, וכרגע אין חיבור.',
  askFailed: 'השרת החזיר שגיאה ({status}), ולכן אין תשובה. המשחק שלכם לא השתנה.',
  overruled: 'השרת לא קיבל את המהלכים האחרונים, ולכן הלוח חזר למצב התקין האחרון.',
  liveOffline: 'אין חיבור, ולכן אין תשובה.',
};
