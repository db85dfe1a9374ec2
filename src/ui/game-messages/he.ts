import { rankOf, suitOf } from '../../engine/cards.ts';
import { MAX_DEAL } from '../../engine/deals.ts';
import { HOME, isColumn } from '../../engine/piles.ts';
import { type ErrorTable, type GestureRefusal, type RequestRefusal } from '../explain.ts';
import { excerpt, grammarOf, leftToRight } from '../format.ts';
import { withTypedMoves } from './typed-moves.ts';

const { number, plural } = /* @__PURE__ */ grammarOf('he');
const RANKS = 'אס שתיים שלוש ארבע חמש שש שבע שמונה תשע עשר נסיך מלכה מלך'.split(' ');
const SUITS = ['תלתן', 'יהלום', 'לב', 'עלה'];

export const names: Messages['names'] = {
  card: (card) => `${RANKS[rankOf(card) - 1]} ${SUITS[suitOf(card)]}`,
  pile: (pile) => (pile === HOME ? 'ערימות הבסיס' : `${isColumn(pile) ? 'עמודה' : 'תא'} ${pile}`),
  games: { freecell: 'פריסל', bakers: 'המשחק של בייקר', 'eight-off': 'אייט אוף' },
  deal: (deal) => `חלוקה ${deal < 0 ? leftToRight(deal) : deal}`,
  cells: (count) =>
    count === 0 ? 'בלי תאים' : plural(count, { one: 'תא אחד', two: 'שני תאים', other: '# תאים' }),
  cards: (count) => plural(count, { one: 'קלף אחד', two: 'שני קלפים', other: '# קלפים' }),
  moves: (count) => plural(count, { one: 'מהלך אחד', two: 'שני מהלכים', other: '# מהלכים' }),
  empty: 'אין קלפים',
  pastedBoard: 'לוח משלכם',
};

const theCard = (card: number): string => `הקלף ${names.card(card)}`;
const quote = (text: string): string => `"${leftToRight(excerpt(text))}"`;

export const gestureErrors: ErrorTable<GestureRefusal> = {
  'already-home': ({ card }) => `${theCard(card)} כבר בערימת הבסיס, ומשם אין דרך חזרה.`,
  buried: ({ card }) => `${theCard(card)} קבור: הקלפים שעליו אינם רצף.`,
  'same-pile': ({ card }) => `${theCard(card)} כבר נמצא שם.`,
  'kings-only': ({ card }) => `${theCard(card)} לא יכול לעבור לשם: עמודה ריקה מקבלת רק מלך.`,
  'no-such-cell': ({ pile }) => `במשחק הזה אין ${names.pile(pile)}.`,
  'cell-full': ({ pile, holder }) => `${theCard(holder)} כבר תופס את ${names.pile(pile)}.`,
  'one-card-only': ({ card, to }) =>
    `על ${theCard(card)} מונחים קלפים, ${to === HOME ? 'ולערימות הבסיס עולים קלף אחד בכל פעם' : 'ובתא יש מקום לקלף אחד בלבד'}.`,
  'not-next-home': ({ card, next }) =>
    `${theCard(card)} עוד לא יכול לעלות לערימת הבסיס: קודם ${names.card(next)}.`,
  'does-not-fit': ({ card, onto, building }) =>
    `אי אפשר להניח ${names.card(card)} על ${names.card(onto)}. בונים בסדר יורד, ${building === 'suit' ? 'באותה סדרה' : 'אדום ושחור לסירוגין'}.`,
  'run-too-long': ({ count, limit, intoEmpty }) =>
    `ברצף הזה ${names.cards(count)}, ואפשר להעביר ${intoEmpty ? 'לעמודה ריקה' : 'לעמודה'} רק ${names.cards(limit)}.`,
  'no-move': ({ card }) => `אין לאן להעביר את ${theCard(card)}.`,
  'game-won': () => 'המשחק כבר הסתיים בניצחון.',
  'game-too-long': ({ limit }) =>
    `משחק מוגבל ל־${number(limit)} הזזות קלפים, וזה כבר יותר. בטלו מהלכים או התחילו מחדש.`,
  'empty-pile': ({ pile }) => `אין קלפים ב${names.pile(pile)}.`,
  'too-few-cards': ({ pile, count }) => `ב${names.pile(pile)} אין ${names.cards(count)}.`,
  'from-home': () => 'קלף לא חוזר מערימות הבסיס.',
};

const requestErrors: ErrorTable<RequestRefusal> = {
  'no-card': () => 'בחרו קודם קלף, ואחר כך לאן להעביר אותו.',
  'no-destination': () => 'בחרו לאן להעביר את הקלף.',
  'no-action': () => 'לא נשלח מהלך. בחרו קלף, ואחר כך לאן להעביר אותו.',
  'burst-too-long': ({ limit }) => `אפשר לשלוח עד ${limit} מהלכים בבת אחת. שלחו אותם בחלקים.`,
  'bad-card': ({ text }) => `${quote(text)} אינו קלף. קלף נכתב כערך וסדרה, כמו ${leftToRight('6H')} או TS.`,
  'bad-pile': ({ text }) => `${quote(text)} אינו שם של ערימה. כתבו 1 עד 8, אות של תא, או h לערימות הבסיס.`,
  'bad-control': ({ text }) => `אין בלוח פעולה בשם ${quote(text)}.`,
  'too-many-fields': ({ limit }) => `בטופס יכולים להיות עד ${limit} שדות.`,
  'body-too-large': ({ limit }) => `אפשר לשלוח עד ${limit / 1024} קילובייט בבת אחת. שלחו בחלקים קטנים יותר.`,
  'not-a-form': () => 'הבקשה לא הייתה טופס שאפשר לקרוא. נסו שוב מהדף הזה.',
  'bad-deal': ({ text }) =>
    `${quote(text)} אינו מספר חלוקה. החלוקות ממוספרות מ־1 עד ${number(MAX_DEAL)}, ויש גם ${leftToRight(-1)} ו־${leftToRight(-2)}.`,
  'bad-game': ({ text }) =>
    `אין כאן משחק בשם ${quote(text)}. המשחקים הם ${leftToRight('freecell, bakers, eight-off')}.`,
  'bad-cells': ({ text, game, min, max }) =>
    `את ${names.games[game]} משחקים עם ${min === max ? max : `${min} עד ${max}`} תאים, לא ${quote(text)}.`,
  'bad-board': () => 'הלוח שבקישור פגום או קטוע. בקשו את הקישור שוב, או בחרו חלוקה.',
  'link-too-long': ({ limit }) =>
    `הקישור ארוך מדי: משחק מוגבל ל־${number(limit)} הזזות קלפים. התחילו את החלוקה מחדש.`,
};

export const errors: ErrorTable = /* @__PURE__ */ Object.assign(
  /* @__PURE__ */ withTypedMoves('he', names, gestureErrors),
  requestErrors,
);
