import { errors, names } from '../../../../ui/game-messages/en.ts';
import { narration } from '../../messages/en.ts';
import { words } from '../elements.ts';

Object.assign(words, { names, errors, narration });
