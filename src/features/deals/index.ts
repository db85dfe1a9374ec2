export { exactly, type Filters, foundPath } from './finder/filters.ts';
export { type CollectionStep, collectionStep } from './collections/handle-collections.ts';
