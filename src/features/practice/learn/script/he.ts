import { hebrewWords } from '../../../board/browser.ts';
import { startTeaching } from './teach.ts';

startTeaching(hebrewWords());
