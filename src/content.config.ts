import { glob } from 'astro/loaders';
import { z } from 'astro/zod';
import { defineCollection } from 'astro:content';
import { GAME_NAMES, type GameName, makeRules } from './engine/rules.ts';
import { type SurveyFigures, surveyFigures } from './features/articles/survey/figures.ts';
import { type Sample, sampleOf, surveyedDeals } from './survey/results.ts';
import { LOCALES } from './ui/locales.ts';

const articles = defineCollection({
  loader: glob({ base: './content', pattern: `{${LOCALES.join(',')}}/*.mdx` }),
  schema: z.object({ title: z.string(), description: z.string().max(160), lede: z.string() }),
});

// Loaders run at build time, so no request has to read the survey for its figures.
const survey = defineCollection({
  loader: () => [
    {
      id: 'figures',
      figures: surveyFigures(surveyedDeals()),
      games: Object.fromEntries(GAME_NAMES.map((game) => [game, sampleOf(makeRules(game))])),
    },
  ],
  schema: z.object({ figures: z.custom<SurveyFigures>(), games: z.custom<Record<GameName, Sample>>() }),
});

export const collections = { articles, survey };
