export { exactly, type Filters, foundPath } from './finder/filters.ts';
