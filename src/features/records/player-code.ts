// A player is a random code. It is their cookie, and what they type on another device; the database has only its hash.
import { hash, randomBytes } from 'node:crypto';
import { fail, ok, type Result } from '../../engine/result.ts';

/** Crockford's base 32, which has no letters that look like digits. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const CODE_LENGTH = 20;
const CODE = new RegExp(`^[${ALPHABET}]{${CODE_LENGTH}}$`);

export type CodeError =
  | { readonly code: 'code-length'; readonly length: number; readonly expected: number }
  | { readonly code: 'code-character'; readonly character: string };

export const newPlayerCode = (): string =>
  Array.from(randomBytes(CODE_LENGTH), (byte) => ALPHABET.charAt(byte % ALPHABET.length)).join('');

export const isPlayerCode = (text: string): boolean => CODE.test(text);

export const playerId = (code: string): string => hash('sha256', code, 'base64url').slice(0, 22);

/** Takes any case, spacing and punctuation, the letters O, I and L for 0 and 1, and U for V. */
export function parsePlayerCode(text: string): Result<string, CodeError> {
  const characters = text
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1')
    .replaceAll('U', 'V');
  const character = [...characters].find((each) => !ALPHABET.includes(each));
  if (character) return fail({ code: 'code-character', character });
  const { length } = characters;
  return length === CODE_LENGTH
    ? ok(characters)
    : fail({ code: 'code-length', length, expected: CODE_LENGTH });
}
