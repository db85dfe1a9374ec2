export { exactly, type Filters, finderPath } from './finder/filters.ts';
