import { errors, names } from '../../../../ui/game-messages/he.ts';
import { narration } from '../../messages/he.ts';
import { words } from '../elements.ts';

Object.assign(words, { names, errors, narration });
