import { dutchWords } from '../../../board/browser.ts';
import { startTeaching } from './teach.ts';

startTeaching(dutchWords());
