import { FORMATS } from '../../../ui/format.ts';
import { names } from '../../../ui/game-messages/he.ts';

const { number, plural } = FORMATS.he;

export const daily: Messages['daily'] = {
  title: 'החלוקה היומית',
  today: 'החלוקה של היום',
  calendar: 'חלוקות יומיות',
  intro: 'חלוקה אחת בכל יום, זהה לכולם, ותמיד אפשר לנצח בה. היום מתחלף בחצות לפי שעון UTC.',
  noSuchDay: (first) => `אין חלוקה לתאריך הזה. יש חלוקות יומיות מ־${first} ועד היום.`,
  play: (deal) => `שחקו את ${names.deal(deal)}`,
  streak: { name: 'הרצף שלכם', help: 'ימים רצופים שבהם ניצחתם בחלוקה של אותו יום.' },
  bestStreak: { name: 'רצף שיא', help: 'הרצף הארוך ביותר שהיה לכם.' },
  won: { 'on-the-day': 'ניצחון באותו יום', later: 'ניצחון ביום אחר' },
  earlier: 'החודש הקודם',
  later: 'החודש הבא',
  yourBest: (moves, par) =>
    `הניצחון הקצר ביותר שלכם: ${names.moves(moves)}.${par === undefined ? '' : ` יעד המהלכים הוא ${par}.`}`,
  shareResult: 'התוצאה שלכם, להדבקה בצ׳אט',
  result: (moves, par) => `ניצחון תוך ${names.moves(moves)}${par === undefined ? '' : `, יעד ${par}`}`,
  you: (moves) => `אתם ${moves}`,
  par: (moves) => `יעד ${moves}`,
  axis: 'מהלכים',
  nobodyElse: 'איש מלבדכם לא ניצח בה באותו יום בלי עזרה.',
  compared: (slower, winners) =>
    `${plural(winners, { one: 'עוד שחקן אחד ניצח', two: 'עוד שני שחקנים ניצחו', other: 'עוד # שחקנים ניצחו' })} בה באותו יום בלי עזרה. נזקקו ליותר מהלכים מכם: ${number(slower)}.`,
};
