import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@jest/globals';
import { chromium } from 'playwright-core';
import { CHROMIUM } from '../testing/browser';
import { describeInBrowser } from '../testing/describe-in-browser';
import { node, WAR_BIN } from '../testing/grading';
import { edit, source } from '../testing/slips';
import { folderOf } from '../testing/trees';

const HOSTILE = '// </script><script>document.title = "taken"</script><img src=x>';
const KEEPS_SPOILS = `${HOSTILE}\n${source('grading/dev/fixtures/hints/step2-spoils-kept/war.ts')}`;

function trace(code: string, ...words: string[]) {
  const cwd = folderOf({ 'work/war.ts': code });
  return { cwd, ...node([WAR_BIN, 'trace', ...words, '--submission', 'work'], { cwd }) };
}

test('a trace shows both games within 80 columns, and then the first difference', () => {
  const { stdout } = trace(KEEPS_SPOILS, '2', '3', '9');
  expect(stdout).toMatch(
    /A \(a\) +B \(b\) +spoils \(spoils\)\ndeal +2 9 +3 +empty\n1 +2 against 3 +9 +2 3 +2 3\n/,
  );
  expect(stdout).toMatch(/The right game:\n.*\n.*\n1 +2 against 3 +9 +2 3 +empty\n/);
  expect(stdout).toMatch(
    /First difference: After battle 1 .* the spoils are wrong.\n.*this.b.concat/,
  );
  expect(Math.max(...stdout.split('\n').map(({ length }) => length))).toBeLessThanOrEqual(80);
});

test('a file that does not compile is refused with its error', () => {
  const { status, stderr } = trace(edit(KEEPS_SPOILS, 'let i', 'int i'), '3', '2');
  expect([status, stderr]).toEqual([2, expect.stringContaining('TypeScript writes `let i`')]);
});

describeInBrowser('the page', () => {
  test("steps to the marked line, and keeps the student's text as text", async () => {
    const { cwd } = trace(KEEPS_SPOILS, '2', '3', '9', '--html');
    const browser = await chromium.launch({ executablePath: CHROMIUM });
    try {
      const page = await browser.newPage();
      await page.goto(pathToFileURL(path.join(cwd, 'trace.html')).href);
      await page.keyboard.press('ArrowRight');
      expect(await page.innerText('#when')).toContain('step 2 of');
      await page.click('#jump');
      expect(await page.innerText('.marked')).toContain('this.b.concat');
      expect(await page.locator('#yours .card').allInnerTexts()).toEqual(['9', '2', '3', '2', '3']);
      expect(await page.locator('#right .card').allInnerTexts()).toEqual(['9', '2', '3']);
      expect([await page.title(), await page.innerText('#code li')]).toEqual([
        'Your game of War',
        HOSTILE,
      ]);
    } finally {
      await browser.close();
    }
  });
});
