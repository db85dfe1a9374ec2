export { exactly, type Filters, foundPath } from './finder/filters.ts';
export { default as CollectionWin } from './collections/CollectionWin.astro';
export { type CollectionStep, collectionStep } from './collections/handle-collections.ts';
