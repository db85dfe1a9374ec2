import { type CollectionEntry, getEntry } from 'astro:content';
import type { Locale } from '../../ui/locales.ts';
import { required } from './examples.ts';

export const articleEntry = async (locale: Locale, name: string): Promise<CollectionEntry<'articles'>> =>
  required(await getEntry('articles', `${locale}/${name}`), `the page ${locale}/${name}`);

export const builtSurvey = async (): Promise<CollectionEntry<'survey'>['data']> =>
  required(await getEntry('survey', 'figures'), 'the survey').data;

/** The articles that have been rendered, by what they depend on. */
export const renderings = new Map<string, string>();
