/** A space at which a line may break, which a no-break space is not. */
const SPACE = /^[ \t\u2000-\u2006\u2008-\u200b\u3000]$/;

/** The scripts that have no spaces between words, with their full-width punctuation. */
const UNSPACED =
  /^[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Bopo}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmr}\p{sc=Mymr}\p{sc=Tibt}\u3001-\u30ff\uff01-\uff9f]/u;

/** What stays with the character before it, and what stays with the one after it. */
const CLOSING =
  /^[\p{Pe}\p{Pf}.,:;!?\u2026\u3001\u3002\uff0c\uff0e\uff1a\uff1b\uff01\uff1f\u30fc\u3005\u00a0]/u;
const OPENING = /^[\p{Ps}\p{Pi}\u0e40-\u0e44\u00a0]/u;

/** Splits text into lines that `fit`. A line that cannot fit has one grapheme. */
export function breakLines(value: string, fits: (line: string) => boolean): string[] {
  const segmenter = new Intl.Segmenter();
  const lines: string[] = [];
  for (const given of value ? value.split(/\r\n?|\n/) : []) {
    let line = '';
    const hasRoomFor = (part: string): boolean => fits((line + part).trimEnd());
    const endLine = (): void => {
      if (line.trim()) lines.push(line.trimEnd());
      line = '';
    };
    for (const graphemes of wordsIn(segmenter.segment(given))) {
      const word = graphemes.join('');
      if (!hasRoomFor(word)) endLine();
      if (line || hasRoomFor(word)) line += word;
      else
        for (const grapheme of graphemes) {
          if (!SPACE.test(grapheme) && !hasRoomFor(grapheme)) endLine();
          line += grapheme;
        }
    }
    lines.push(line.trimEnd());
  }
  return lines;
}

/** Returns the runs of graphemes between which a line may break. Each has the spaces that follow it. */
function wordsIn(segments: Intl.Segments): string[][] {
  const words: string[][] = [];
  let word: string[] = [];
  for (const { segment } of segments) {
    const before = word.at(-1);
    if (!before || mayBreak(before, segment)) words.push((word = []));
    word.push(segment);
  }
  return words;
}

function mayBreak(before: string, after: string): boolean {
  if (SPACE.test(after)) return false;
  return (
    SPACE.test(before) ||
    ((UNSPACED.test(before) || UNSPACED.test(after)) &&
      !OPENING.test(before) &&
      !CLOSING.test(after))
  );
}
