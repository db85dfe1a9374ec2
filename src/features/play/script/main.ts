// If the words did not load, the plain form plays.
import { byId, words } from '../../board/browser.ts';
import { startPlaying } from './start.ts';

if (words.names) startPlaying(words, new URL((byId('move') as HTMLFormElement).action).search);
