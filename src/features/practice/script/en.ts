import { englishWords } from '../../board/browser.ts';
import { startConsulting } from './consult.ts';

startConsulting(englishWords());
