import type { Suit } from '../../engine/cards.ts';
import type { Spelling } from './spelling.ts';
import { GAP_WORD, wordsOf } from './tokens.ts';

/** The top rank of each suit that a line names. */
type Tops = ReadonlyMap<Suit, number>;

/** Ranks and suits one by one, however they were joined: `H-7`, `7h`, `♥K`, `hearts: 7`. */
function namesIn(text: string, { ranks, suits }: Spelling): string[] {
  return wordsOf(text.toLowerCase())
    .map((word) => word.text)
    .filter((word) => !GAP_WORD.test(word) && word !== 'of')
    .flatMap((word) => word.match(/\d+|[♣♦♥♠]|[^\d♣♦♥♠]+/g) ?? [])
    .flatMap((name) => (name.length === 2 && !ranks.has(name) && !suits.has(name) ? [...name] : [name]));
}

function pairUp(names: readonly string[], { ranks, suits }: Spelling, suitFirst: boolean): Tops | undefined {
  const rankNamed = (name = ''): number | undefined => (name === '0' ? 0 : ranks.get(name));
  const tops = new Map<Suit, number>();
  for (let index = 0; index < names.length;) {
    const suit = suits.get(names[suitFirst ? index : index + 1] ?? '');
    const rank = rankNamed(names[suitFirst ? index + 1 : index]);
    if (suit === undefined || (rank === undefined && !suitFirst)) return undefined;
    // A suit alone is an empty pile, and a pile listed card by card counts by its highest.
    tops.set(suit, Math.max(rank ?? 0, tops.get(suit) ?? 0));
    index += rank === undefined ? 1 : 2;
  }
  return tops;
}

/** Reads what follows a label such as `Foundations:`. Ranks with no suits name nothing: the missing cards tell. */
export function readFoundations(text: string, spelling: Spelling): Tops | undefined {
  const names = namesIn(text, spelling);
  const tops = pairUp(names, spelling, spelling.suitFirst) ?? pairUp(names, spelling, !spelling.suitFirst);
  const isRanksOnly = names.length === 4 && names.every((name) => name === '0' || spelling.ranks.has(name));
  return tops ?? (isRanksOnly ? new Map() : undefined);
}
