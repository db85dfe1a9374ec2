import { englishWords } from '../../board/browser.ts';
import { startPlaying } from './start.ts';

startPlaying(englishWords());
