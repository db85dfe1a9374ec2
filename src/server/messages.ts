// Each English table adds its shape to the global `Messages`, so a missing translation does not compile.
import type { Locale } from '../ui/locales.ts';
import * as analysisEn from '../features/analysis/messages/en.ts';
import * as analysisNl from '../features/analysis/messages/nl.ts';
import * as analysisHe from '../features/analysis/messages/he.ts';
import * as articlesEn from '../features/articles/messages/en.ts';
import * as articlesNl from '../features/articles/messages/nl.ts';
import * as articlesHe from '../features/articles/messages/he.ts';
import * as boardEn from '../features/board/messages/en.ts';
import * as boardNl from '../features/board/messages/nl.ts';
import * as boardHe from '../features/board/messages/he.ts';
import * as challengeEn from '../features/challenges/messages/en.ts';
import * as challengeNl from '../features/challenges/messages/nl.ts';
import * as challengeHe from '../features/challenges/messages/he.ts';
import * as coachEn from '../features/coach/messages/en.ts';
import * as coachNl from '../features/coach/messages/nl.ts';
import * as coachHe from '../features/coach/messages/he.ts';
import * as compareEn from '../features/challenges/watch/messages/en.ts';
import * as compareNl from '../features/challenges/watch/messages/nl.ts';
import * as compareHe from '../features/challenges/watch/messages/he.ts';
import * as dailyEn from '../features/daily/messages/en.ts';
import * as dailyNl from '../features/daily/messages/nl.ts';
import * as dailyHe from '../features/daily/messages/he.ts';
import * as dealsEn from '../features/deals/messages/en.ts';
import * as dealsNl from '../features/deals/messages/nl.ts';
import * as dealsHe from '../features/deals/messages/he.ts';
import * as finderEn from '../features/deals/finder/messages/en.ts';
import * as finderNl from '../features/deals/finder/messages/nl.ts';
import * as finderHe from '../features/deals/finder/messages/he.ts';
import * as collectionsHe from '../features/deals/collections/messages/he.ts';
import * as collectionsNl from '../features/deals/collections/messages/nl.ts';
import * as collectionsEn from '../features/deals/collections/messages/en.ts';
import * as offlineEn from '../features/offline/messages/en.ts';
import * as offlineNl from '../features/offline/messages/nl.ts';
import * as offlineHe from '../features/offline/messages/he.ts';
import * as playEn from '../features/play/messages/en.ts';
import * as playNl from '../features/play/messages/nl.ts';
import * as playHe from '../features/play/messages/he.ts';
import * as taskEn from '../features/practice/messages/en.ts';
import * as taskNl from '../features/practice/messages/nl.ts';
import * as taskHe from '../features/practice/messages/he.ts';
import * as puzzlesEn from '../features/practice/puzzles/messages/en.ts';
import * as puzzlesNl from '../features/practice/puzzles/messages/nl.ts';
import * as puzzlesHe from '../features/practice/puzzles/messages/he.ts';
import * as recordsEn from '../features/records/messages/en.ts';
import * as recordsNl from '../features/records/messages/nl.ts';
import * as recordsHe from '../features/records/messages/he.ts';
import * as settingsEn from '../features/settings/messages/en.ts';
import * as settingsNl from '../features/settings/messages/nl.ts';
import * as settingsHe from '../features/settings/messages/he.ts';
import * as solveEn from '../features/solve/messages/en.ts';
import * as solveNl from '../features/solve/messages/nl.ts';
import * as solveHe from '../features/solve/messages/he.ts';
import * as gameEn from '../ui/game-messages/en.ts';
import * as gameNl from '../ui/game-messages/nl.ts';
import * as gameHe from '../ui/game-messages/he.ts';
import * as siteEn from '../ui/messages/en.ts';
import * as siteNl from '../ui/messages/nl.ts';
import * as siteHe from '../ui/messages/he.ts';

export const MESSAGES: Readonly<Record<Locale, Messages>> = {
  en: {
    ...analysisEn,
    ...articlesEn,
    ...boardEn,
    ...challengeEn,
    ...coachEn,
    ...compareEn,
    ...collectionsEn,
    ...dailyEn,
    ...dealsEn,
    ...finderEn,
    ...offlineEn,
    ...playEn,
    ...puzzlesEn,
    ...recordsEn,
    ...settingsEn,
    ...solveEn,
    ...taskEn,
    ...gameEn,
    ...siteEn,
  },
  nl: {
    ...analysisNl,
    ...articlesNl,
    ...boardNl,
    ...challengeNl,
    ...coachNl,
    ...compareNl,
    ...collectionsNl,
    ...dailyNl,
    ...dealsNl,
    ...finderNl,
    ...offlineNl,
    ...playNl,
    ...puzzlesNl,
    ...recordsNl,
    ...settingsNl,
    ...solveNl,
    ...taskNl,
    ...gameNl,
    ...siteNl,
  },
  he: {
    ...analysisHe,
    ...articlesHe,
    ...boardHe,
    ...challengeHe,
    ...coachHe,
    ...compareHe,
    ...collectionsHe,
    ...dailyHe,
    ...dealsHe,
    ...finderHe,
    ...offlineHe,
    ...playHe,
    ...puzzlesHe,
    ...recordsHe,
    ...settingsHe,
    ...solveHe,
    ...taskHe,
    ...gameHe,
    ...siteHe,
  },
};
