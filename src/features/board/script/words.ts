// A page's script is bundled once for each language, and takes one of these.
import * as en from '../../../ui/game-messages/en.ts';
import * as he from '../../../ui/game-messages/he.ts';
import * as nl from '../../../ui/game-messages/nl.ts';
import { narration as narrationEn } from '../messages/en.ts';
import { narration as narrationHe } from '../messages/he.ts';
import { narration as narrationNl } from '../messages/nl.ts';
import type { BoardWords } from '../narrate.ts';

export const englishWords = (): BoardWords => ({
  names: en.names,
  errors: en.gestureErrors,
  narration: narrationEn,
});
export const dutchWords = (): BoardWords => ({
  names: nl.names,
  errors: nl.gestureErrors,
  narration: narrationNl,
});
export const hebrewWords = (): BoardWords => ({
  names: he.names,
  errors: he.gestureErrors,
  narration: narrationHe,
});
