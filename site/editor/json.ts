import { parse, printParseErrorCode, type ParseError } from 'jsonc-parser';
import type { Problem } from './protocol.ts';

export const isJson = (file: string): boolean => file.endsWith('.json');

const QUOTES = 'Names and texts need "double quotes".';
const ADVICE: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  CommaExpected: 'A comma is missing before this.',
  ColonExpected: 'A colon is missing.',
  PropertyNameExpected: 'A name is missing, or the last entry has a comma after it.',
  ValueExpected: 'A value is missing, or the last entry has a comma after it.',
  CloseBraceExpected: 'A } is missing.',
  CloseBracketExpected: 'A ] is missing.',
  UnexpectedEndOfString: 'A closing quote is missing.',
  InvalidCommentToken: 'JSON has no comments.',
  InvalidSymbol: QUOTES,
};

/** Returns the first mistake in a JSON file, if it has one. */
export function jsonProblemOf(file: string, text: string): Problem | undefined {
  try {
    JSON.parse(text);
  } catch (error) {
    // A browser's own message often has no line.
    const errors: ParseError[] = [];
    parse(text, errors, { disallowComments: true });
    const [first] = errors;
    const advice = (first && ADVICE[printParseErrorCode(first.error)]) ?? (error as Error).message;
    const line = text.slice(0, first?.offset).split('\n').length;
    return { message: `This is not valid JSON. ${advice}`, file, line };
  }
}
