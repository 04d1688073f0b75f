// This writes a traced game as one page, which steps through each line that moved or compared
// cards.
import type { Item, Location } from '../../../grading/authoring';
import { showDeck } from '../deck';
import { pileNames } from './piles';
import { type Role, ROLES } from './right-game';
import { LABELS } from './tell';
import type { Trace } from './trace';
import { SCRIPT, STYLE } from './trace-page-assets';
import { endOfRightGame, endOfStudent, rowsOfRightGame } from './trace-text';

interface Step {
  /** This many battles have begun. */
  moment: number;
  text: string;
  place?: Location;
  piles: Partial<Record<Role, Item[]>>;
  compared?: Item[];
}

function stepsOf(trace: Trace): Step[] {
  const { student, program } = trace;
  const names = pileNames(program.piles);
  const changes = ROLES.filter((role) => student.hasPiles && program.piles[role]).flatMap((role) =>
    student.timeline
      .statesOf(program.piles[role]!)
      .map(({ time, items, change }) => ({ time, site: change.site, role, items })),
  );
  const events = [...changes, ...student.battles].sort((one, other) => one.time - other.time);
  const steps: Step[] = [];
  let { moment, piles }: Pick<Step, 'moment' | 'piles'> = { moment: 0, piles: {} };
  for (const event of events) {
    const place = program.watcher.placeOf(event.site);
    if ('cards' in event) {
      const text = `Line ${place?.line} compares ${event.cards.join(' and ')}.`;
      steps.push({ moment: ++moment, text, place, piles, compared: event.cards });
    } else {
      const verb = piles[event.role] ? 'changes' : 'makes';
      piles = { ...piles, [event.role]: event.items };
      steps.push({
        moment,
        text: `Line ${place?.line} ${verb} ${names[event.role]}.`,
        place,
        piles,
      });
    }
  }
  const returned = student.isCut
    ? undefined
    : program.watcher.placeOf(student.notes.returned?.site);
  return [
    ...steps,
    { moment, text: endOfStudent(trace), place: student.problem?.location ?? returned, piles },
  ];
}

/**
 * The page opens its first difference at the line that made it, or else at the end of that battle.
 */
function stepOfDifference(steps: Step[], { difference }: Trace): number {
  if (!difference) return -1;
  const [blamed] = difference.lines ?? [];
  const isThen = ({ moment }: Step): boolean => moment === difference.moment;
  const index = steps.findLastIndex((step) => isThen(step) && step.place?.line === blamed?.line);
  return index >= 0 ? index : steps.findLastIndex(isThen);
}

export function traceAsPage(trace: Trace): string {
  const steps = stepsOf(trace);
  const files = [...new Set(['war.ts', ...steps.flatMap(({ place }) => place?.file ?? [])])];
  const game = {
    deck: showDeck(trace.student.deck),
    steps,
    labels: LABELS,
    names: pileNames(trace.program.piles),
    files: Object.fromEntries(files.map((file) => [file, trace.files[file]])),
    right: rowsOfRightGame(trace),
    rightEnding: endOfRightGame(trace),
    difference: trace.difference?.message.split('\n\n')[0],
    differsAt: stepOfDifference(steps, trace),
  };
  // With no `<` in it, the student's text cannot end the element that holds it.
  const data = JSON.stringify(game).replaceAll('<', '\\u003c');
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Your game of War</title>
<style>${STYLE}</style>
<header>
  <h1>Your game on <span id="deck"></span></h1>
  <nav>
    <button id="back">← Back</button>
    <button id="next">Next →</button>
    <button id="battle">Next battle</button>
    <button id="jump">First difference</button>
    <input id="slider" type="range" min="0" value="0" aria-label="Step">
  </nav>
</header>
<main>
  <div>
    <section>
      <h2 id="when"></h2>
      <p id="text" aria-live="polite"></p>
      <div id="yours"></div>
      <p id="difference"></p>
    </section>
    <section>
      <h2 id="right-when"></h2>
      <div id="right"></div>
      <p id="ending"></p>
    </section>
  </div>
  <section>
    <h2 id="file"></h2>
    <ol id="code" tabindex="0"></ol>
  </section>
</main>
<script id="game" type="application/json">${data}</script>
<script>${SCRIPT}</script>
</html>
`;
}
