// The page of a trace has to work offline as one file, so it holds its own style and script.

export const STYLE = `
:root { color-scheme: light dark; font: 16px/1.4 system-ui, sans-serif; }
body { max-width: 75rem; margin: 0 auto; padding: 1rem; }
h1 { margin: 0 0 .5rem; font-size: 1.25rem; overflow-wrap: anywhere; }
h2 { margin: 0 0 .5rem; font-size: 1rem; }
p { margin: .5rem 0; white-space: pre-line; }
nav { display: flex; flex-wrap: wrap; gap: .5rem; }
button { padding: .35rem .8rem; font: inherit; }
input { flex: 1; }
main { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr)); gap: 0 1rem; }
section { min-width: 0; margin-top: 1rem; padding: .75rem 1rem; border: 1px solid #8886; border-radius: .5rem; }
.pile { display: grid; grid-template-columns: 8rem 1fr; align-items: center; min-height: 3.2rem; overflow-wrap: anywhere; }
.cards { display: flex; flex-wrap: wrap; gap: .25rem; }
.card { min-width: 1.4rem; padding: .6rem .25rem; border: 1px solid #555; border-radius: .3rem; background: #fff; color: #111; font-weight: 600; text-align: center; }
.changed .card { background: #ffe98a; }
#difference { padding: .5rem .75rem; border-left: 4px solid #d33; background: #d332; }
#code { position: relative; max-height: 75vh; margin: 0; padding-left: 3rem; overflow: auto; font: .85rem/1.5 ui-monospace, monospace; }
#code li { white-space: pre-wrap; }
#code li::marker { color: #888; }
#code .marked { background: #ffe98a; color: #111; }
`;

export const SCRIPT = `
const byId = (id) => document.getElementById(id);
const game = JSON.parse(byId('game').textContent);
const last = game.steps.length - 1;
let position = 0;

function make(tag, className, ...children) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...children);
  return element;
}

function row(label, items, isChanged) {
  const cards = items.map((item) => make('span', 'card', String(item)));
  const pile = make('div', 'cards', ...(cards.length > 0 ? cards : ['empty']));
  return make('div', isChanged ? 'pile changed' : 'pile', make('span', '', label), pile);
}

function rowsOf(piles, names, before = piles) {
  return Object.entries(game.labels)
    .filter(([role]) => piles[role])
    .map(([role, label]) => {
      const title = names[role] ? label + ' (' + names[role] + ')' : label;
      return row(title, piles[role], String(piles[role]) !== String(before[role]));
    });
}

function showCode({ file, line } = { file: 'war.ts' }) {
  const code = byId('code');
  const lines = game.files[file].trimEnd().split('\\n');
  byId('file').textContent = file;
  code.replaceChildren(...lines.map((text, index) => make('li', index + 1 === line ? 'marked' : '', text || ' ')));
  const marked = code.querySelector('.marked');
  if (marked) code.scrollTop = marked.offsetTop - code.clientHeight / 2;
}

function show(wanted) {
  position = Math.max(0, Math.min(last, wanted));
  const { moment, text, place, piles, compared } = game.steps[position];
  const when = moment === 0 ? 'the deal' : 'battle ' + moment;
  const right = game.right[moment];
  const rows = rowsOf(piles, game.names, game.steps[position - 1]?.piles);
  byId('when').textContent = 'Your game: ' + when + ' (step ' + (position + 1) + ' of ' + (last + 1) + ')';
  byId('text').textContent = text;
  byId('yours').replaceChildren(...rows, ...(compared ? [row('compared', compared, true)] : []));
  byId('difference').hidden = position !== game.differsAt;
  byId('right-when').textContent = right ? 'The right game, after ' + when : 'The right game';
  byId('right').replaceChildren(...(right ? rowsOf(right.piles, {}) : []));
  byId('slider').value = position;
  showCode(place);
}

byId('deck').textContent = game.deck;
byId('ending').textContent = game.rightEnding;
byId('difference').textContent = game.difference;
byId('jump').hidden = game.differsAt < 0;
byId('slider').max = last;
byId('slider').oninput = (event) => show(Number(event.target.value));
byId('back').onclick = () => show(position - 1);
byId('next').onclick = () => show(position + 1);
byId('jump').onclick = () => show(game.differsAt);
byId('battle').onclick = () => {
  const next = game.steps.findIndex((step, index) => index > position && step.compared);
  show(next < 0 ? last : next);
};
addEventListener('keydown', (event) => {
  const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (by && event.target !== byId('slider')) show(position + by);
});
show(0);
`;
