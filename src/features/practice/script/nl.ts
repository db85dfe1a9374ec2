import { dutchWords } from '../../board/browser.ts';
import { startConsulting } from './consult.ts';

startConsulting(dutchWords());
