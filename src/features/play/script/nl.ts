import { dutchWords } from '../../board/browser.ts';
import { startPlaying } from './start.ts';

startPlaying(dutchWords());
