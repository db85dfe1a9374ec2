import { englishWords } from '../../../board/browser.ts';
import { startTeaching } from './teach.ts';

startTeaching(englishWords());
