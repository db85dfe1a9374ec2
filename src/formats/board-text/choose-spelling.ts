import { FOUNDATIONS_LABEL, NEXT_HEADER } from './labels.ts';
import type { Line } from './lines.ts';
import { type Spelling, SPELLINGS } from './spelling.ts';
import { isCard, tokenise } from './tokens.ts';

/** The spelling that finds the most of the deck. Dutch must win by two cards, so that one typo stays a typo. */
export function chooseSpelling(lines: readonly Line[]): Spelling {
  // Foundations are often written suit first on a board that is not, and late in a game they outnumber its cards.
  const texts = lines
    .flatMap(({ text }) => text.split(NEXT_HEADER))
    .filter((text) => !FOUNDATIONS_LABEL.test(text));
  let best = { spelling: SPELLINGS[0] as Spelling, score: -1 };
  for (const spelling of SPELLINGS) {
    const cards = texts.flatMap((text) => tokenise(text, spelling).filter(isCard));
    const score = new Set(cards.map(({ card }) => card)).size - (spelling.dutch ? 1 : 0);
    if (score > best.score) best = { spelling, score };
    if (score === 52) break;
  }
  return best.spelling;
}
