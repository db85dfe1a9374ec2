export { animateChange, wantsMotion } from './script/animate.ts';
