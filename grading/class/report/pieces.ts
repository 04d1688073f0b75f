// Several parts of the report use these small pieces of markup.
import type { ChangedPlace, Comparison } from '../../results/result';
import { type Html, markup, type Value } from './html';

const SHORT_LIST = 4;

/** Returns the URL fragment of a place in the report. */
export function addressOf(keys: Record<string, string>): string {
  return `#${new URLSearchParams(keys)}`;
}

export function studentLink(id: string, name?: string): Html {
  const label = name && name !== id ? `${name} (${id})` : id;
  return markup`<a class="student" href="${addressOf({ student: id })}"><bdi>${label}</bdi></a>`;
}

export function chip(text: string, tone: 'rule' | 'bad' | 'warn' | 'plain', title?: string): Html {
  return markup`<span class="chip ${tone}"${title && markup` title="${title}"`}>${text}</span> `;
}

export function bar(part: number, whole: number): Html {
  const percent = Math.round((100 * Math.max(0, part)) / Math.max(whole, part, 0.01));
  return markup`<span class="bar" aria-hidden="true"><i style="width:${percent}%"></i></span>`;
}

/** Writes a section that shows in the named views. */
export function panel(id: string, views: string, heading: Value, body: Value): Html {
  return markup`<section class="panel" id="${id}" data-views="${views}"><h2>${heading}</h2>
${body}</section>`;
}

/** Writes a list that can be folded. It starts open if it is short, counting the items `above` it. */
export function folded(heading: string, items: Html[], advice?: string, above = 0): Html {
  return markup`<details ${above + items.length <= SHORT_LIST && 'open'}>
<summary>${heading} <b class="count">${items.length}</b></summary>
${advice && markup`<p class="next"><b>Next:</b> ${advice}</p>`}<ul class="items">${items}</ul></details>`;
}

export function comparisonTable({ headings, rows }: Comparison): Html {
  const body = rows.map((row) => {
    const cells = row.map((cell) => markup`<td>${cell}</td>`);
    return markup`<tr class="${row[1] === row[2] ? '' : 'differs'}">${cells}</tr>`;
  });
  return markup`<div class="wide"><table class="comparison">
<caption>This is the first difference from the right run.</caption>
<thead><tr>${headings.map((heading) => markup`<th scope="col">${heading}</th>`)}</tr></thead>
<tbody>${body}</tbody></table></div>`;
}

/** The report shows this many characters of one file. */
const CODE_SHOWN = 100_000;

/** The page's script numbers, colours and marks the lines. */
export function codeFile(
  name: string,
  text: string,
  marked: number[] = [],
  edits: ChangedPlace[] = [],
): Html {
  const shown =
    text.length > CODE_SHOWN ? `${text.slice(0, CODE_SHOWN)}\n… (cut short here)` : text;
  // The compiler starts a new line at each of these, so the numbers must too.
  const lines = shown
    .trimEnd()
    .replace(/\r(?!\n)|[\u2028\u2029]/g, '$&\n')
    .replaceAll('\r\n', '\n');
  // A browser drops the first line break of a <pre>.
  return markup`<figure class="file" data-file="${name}"><figcaption>${name}</figcaption>
<pre class="code" tabindex="0" data-marked="${marked.join(' ')}">\n${lines}</pre>${edits.map(repairedLines)}</figure>`;
}

/** The script moves these into the code, under the lines that they replace. */
function repairedLines(edit: ChangedPlace): Html {
  const lastLine = edit.line + edit.before.split('\n').length - 1;
  return markup`<template data-from="${edit.line}" data-to="${lastLine}"><ins>${difference(edit).after}</ins></template>`;
}

/** Returns both texts of a changed place, with the words between their common start and end in bold. */
export function difference({ before, after }: ChangedPlace): { before: Html; after: Html } {
  const [old, next] = [before, after].map((text): string[] => text.match(/\w+|[^]/gu) ?? []);
  const most = Math.min(old.length, next.length);
  let [start, end] = [0, 0];
  while (start < most && old[start] === next[start]) start++;
  while (start + end < most && old.at(-1 - end) === next.at(-1 - end)) end++;
  const marked = (words: string[]): Html => {
    const stop = words.length - end;
    return markup`${words.slice(0, start).join('')}<b>${words.slice(start, stop).join('')}</b>${words.slice(stop).join('')}`;
  };
  return { before: marked(old), after: marked(next) };
}
