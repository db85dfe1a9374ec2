import { type CollectionEntry, getEntry } from 'astro:content';
import { required } from './examples.ts';
import type { Locale } from '../../ui/locales.ts';

export const articleEntry = async (locale: Locale, name: string): Promise<CollectionEntry<'articles'>> =>
  required(await getEntry('articles', `${locale}/${name}`), `the page ${locale}/${name}`);

export const builtSurvey = async (): Promise<CollectionEntry<'survey'>['data']> =>
  required(await getEntry('survey', 'figures'), 'the survey').data;
