import { cardName } from '../../../engine/cards.ts';
import type { Duplicate } from '../../../formats/board-text/report.ts';
import { excerpt, FORMATS, leftToRight } from '../../../ui/format.ts';
import { names } from '../../../ui/game-messages/he.ts';
import { cardList, lineList, type ReadingTable } from '../reading.ts';

const { and, number, plural } = FORMATS.he;

const CARD_HELP = `קלף הוא ערך וסדרה, כמו ${leftToRight('6H')}, ${leftToRight('10♠')} או ${leftToRight('QD')}.`;

const quote = (text: string): string => `"${leftToRight(excerpt(text))}"`;

const onLines = (lines: readonly number[]): string =>
  `${lines.length === 1 ? 'שורה' : 'שורות'} ${and(lineList(lines))}`;

const repeated = ({ card, lines }: Duplicate): string =>
  `הקלף ${leftToRight(cardName(card))} מופיע ${lines.length === 2 ? 'פעמיים' : `${lines.length} פעמים`} (${onLines([...new Set(lines)])}).`;

export const reading: ReadingTable = {
  empty: () => 'אין לוח לקרוא: הטקסט ריק.',
  ambiguous: ({ readings }) =>
    readings.length > 1
      ? 'אפשר לקרוא את הטקסט ביותר מדרך אחת. בחרו את הלוח שהתכוונתם אליו.'
      : 'אי אפשר לקבוע את הלוח בוודאות מתוך הטקסט. בדקו שזה הלוח שהתכוונתם אליו.',
  'not-text': () => 'זה אינו קובץ טקסט פשוט. שמרו את הלוח כקובץ txt או csv, או הדביקו את הטקסט.',
  'no-cards': () => `לא נמצאו קלפים בעמודות. ${CARD_HELP}`,
  'too-long': ({ limit }) => `זה ארוך מדי ללוח אחד: הגבול הוא ${number(limit)} תווים.`,
  'not-a-card': ({ line, text }) => `בשורה ${line}, ${quote(text)} אינו קלף. ${CARD_HELP}`,
  'no-suits': ({ line, text }) =>
    `לקלפים אין סדרה, למשל בשורה ${line}: ${quote(text)}. הוסיפו אחרי כל ערך אחת מהאותיות ${leftToRight('C D H S')}.`,
  'bad-foundations': ({ line, text }) =>
    `בשורה ${line}, לא ברור מתוך ${quote(text)} מה יש בערימות הבסיס. כתבו כך: ${leftToRight('H-7 C-A D-0 S-2')}.`,
  'unclear-row': ({ line, text }) =>
    `לא ברור באילו עמודות נמצאים הקלפים שבשורה ${line}: ${quote(text)}. כתבו כל קלף בדיוק מתחת לקודמו, או סמנו כל מקום ריק במקף.`,
  'unknown-label': ({ line, text }) =>
    `בשורה ${line}, לא ברור מהתווית ${quote(text)} איזו ערימה זו. השתמשו בתוויות "תאים:", "בסיס:" ו"עמודה 1:" עד "עמודה 8:".`,
  'bare-numbers': ({ lines }) =>
    `ב${onLines(lines)} יש רק מספרים, ולא ברור מה משמעותם. מחקו אותם, וסמנו עמודה ריקה בנקודתיים.`,
  'ranks-from-zero': () =>
    'נראה שהערכים נספרים מ־0: הגבוה ביותר הוא 12, ואין מלכים. כתבו A או 1 לאס, ועד K או 13 למלך.',
  'several-boards': ({ cards }) => `יש כאן ${number(cards)} קלפים, ובחפיסה יש 52. הזינו לוח אחד בכל פעם.`,
  'wrong-cards': ({ missing, duplicates }) =>
    [
      ...duplicates.map(repeated),
      ...(missing.length > 0
        ? [`${missing.length === 1 ? 'חסר הקלף' : 'חסרים הקלפים'} ${leftToRight(cardList(missing))}.`]
        : []),
    ].join(' '),
  'column-count': ({ columns }) => `זהו משחק של ${columns} עמודות, ובמשחקים כאן יש שמונה.`,
  'unclear-layout': ({ lines }) =>
    `הקלפים תופסים ${plural(lines, { one: 'שורה אחת', two: 'שתי שורות', other: '# שורות' })}, ואינם יוצרים שמונה עמודות שאפשר להגיע אליהן במשחק. כתבו כל עמודה בשורה משלה.`,
  'too-many-in-cells': ({ line, cards, cells }) =>
    `בתאים שבשורה ${line} יש ${names.cards(cards)}, אבל במשחק הזה ${cells === 0 ? 'אין תאים' : `יש ${names.cells(cells)}`}. בחרו יותר תאים.`,

  layout: ({ layout }) =>
    layout === 'columns'
      ? 'כל שורת טקסט נקראה כעמודה, והקלף הקבור ביותר ראשון.'
      : 'כל שורת טקסט נקראה כשורה לרוחב העמודות.',
  list: ({ layout }) =>
    `הקלפים הגיעו ברשימה אחת, וסודרו ${layout === 'rows' ? 'שורה אחר שורה, כמו בחלוקה' : 'עמודה אחר עמודה'}.`,
  encoding: ({ encoding }) => `הקובץ נקרא בקידוד ${leftToRight(encoding)}.`,
  'skipped-lines': ({ lines }) => `כותרות והערות שלא נקראו: ${onLines(lines)}.`,
  'suit-first': () => 'הסדרה נקראה לפני הערך.',
  'dutch-letters': () => 'האותיות נקראו כהולנדית: B נסיך, V מלכה, H מלך, K תלתן, R יהלום.',
  'short-rows': () => 'אין בשורות מקומות ריקים, ולכן השורות הקצרות מולאו משמאל.',
  'uneven-columns': () => 'יש בשורות רווחים, הזחות או תוויות שאינם מתאימים לעמודות.',
  unreachable: () => 'אי אפשר להגיע ללוח הזה מחלוקה של המשחק הזה. בדקו היכן נגמרת כל עמודה.',
  'foundations-inferred': ({ tops }) =>
    `ערימות הבסיס לא צוינו, ולכן הקלפים שהושמטו הונחו בהן, עד ${leftToRight(cardList(tops))}.`,
  'cells-inferred': ({ line }) => `הקלפים שבשורה ${line} הונחו בתאים.`,
  'home-inferred': ({ line }) => `הקלפים העליונים של ערימות הבסיס נקראו משורה ${line}.`,
  'other-game': ({ game }) => `בטקסט כתוב ${names.games[game]}, אבל נבחר משחק אחר.`,
  'empty-columns-added': ({ count }) =>
    `בטקסט יש פחות משמונה עמודות, ולכן ${plural(count, { one: 'האחרונה ריקה', two: 'שתי האחרונות ריקות', other: '# האחרונות ריקות' })}.`,
  'game-inferred': ({ game }) => `הלוח נראה כמו ${names.games[game]}, ולכן אלה הכללים.`,
  'cell-count': ({ shown, used }) => `מספר התאים בטקסט הוא ${shown}, ובמשחק ${used}.`,
  'upside-down': ({ deal }) => `זו ${names.deal(deal)} במהופך. הקלף הקבור ביותר בעמודה צריך לבוא ראשון.`,
};
