import { hebrewWords } from '../../board/browser.ts';
import { startConsulting } from './consult.ts';

startConsulting(hebrewWords());
