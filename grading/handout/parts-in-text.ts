// Marks in the assignment text say which parts a passage needs. `a + b` needs both, and `a, b`
// either. A mark on a line of its own holds until `<!-- /part -->`. Any other holds for its line.
const MARK = / ?<!-- part: (.+?) -->/;
const END = '<!-- /part -->';

export function withOnlyParts(text: string, kept: string[]): string {
  const isMet = (needs: string): boolean =>
    needs.split(',').some((all) => all.split('+').every((id) => kept.includes(id.trim())));
  const open: boolean[] = [];
  return text
    .split('\n')
    .flatMap((line) => {
      const mark = MARK.exec(line);
      if (line.trim() === END) open.pop();
      else if (mark && line.trim() === mark[0].trim()) open.push(isMet(mark[1]));
      else if (open.every(Boolean) && (!mark || isMet(mark[1]))) return line.replace(MARK, '');
      return [];
    })
    .join('\n');
}
