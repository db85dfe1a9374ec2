import { hebrewWords } from '../../board/browser.ts';
import { startPlaying } from './start.ts';

startPlaying(hebrewWords());
