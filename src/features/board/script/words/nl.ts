import { errors, names } from '../../../../ui/game-messages/nl.ts';
import { narration } from '../../messages/nl.ts';
import { words } from '../elements.ts';

Object.assign(words, { names, errors, narration });
