import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { type Browser, chromium, type Page } from 'playwright-core';
import { runToy } from '../../dev/testing/toy-class';
import { fileOf, folderOf } from '../../dev/testing/trees';

const MARKUP = '</script></pre><img src=x onerror="document.title=1">';
const executablePath =
  process.env.CHROMIUM ??
  (process.env.PATH ?? '')
    .split(path.delimiter)
    .flatMap((folder) => ['chromium', 'chromium-browser'].map((name) => path.join(folder, name)))
    .find((file) => fs.existsSync(file));
if (!executablePath) console.warn('Skipped: put chromium on PATH, or its path in CHROMIUM.');

(executablePath ? describe : describe.skip)('the report in Chromium', () => {
  let browser: Browser;
  let page: Page;
  const faults: string[] = [];
  const ids = () => page.locator('#students td:first-child').allTextContents();

  beforeAll(async () => {
    const input = folderOf({
      'student01/lab.ts': 'alpha beta gamma',
      'student02/lab.ts': `gamma\n${MARKUP}`,
      'student03/lab.ts': 'alpha gamma',
    });
    const names = `id,name\nstudent01,\nstudent02,${MARKUP}\nstudent03,Étudiant\nstudent04,\n`;
    const { out } = await runToy(input, { roster: fileOf('r.csv', names) });
    browser = await chromium.launch({ executablePath });
    page = await browser.newPage();
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => faults.push(message.text()));
    page.on('request', (request) => request.isNavigationRequest() || faults.push(request.url()));
    await page.goto(pathToFileURL(path.join(out, 'report.html')).href);
  });
  afterAll(() => browser?.close());

  test('shows the scores, the pass rates, the mistakes and who needs a person', async () => {
    const bars = await page.locator('.histogram b').allTextContents();
    expect(bars).toEqual(['1', '', '', '', '', '', '1', '', '', '1']);
    const rates = await page.locator('.rates td:last-child').allTextContents();
    expect(rates).toEqual(['33%', '66%', '100%']);
    const commonest = await page.locator('#mistakes details').first().textContent();
    expect(commonest).toMatch(/2 students.*beta were optional.*student02.*student03/s);
    expect(await page.textContent('#concerns')).toMatch(/Nothing submitted.*student04/s);
  });

  test('sorts by keyboard, as numbers, with blanks last', async () => {
    await page.getByRole('button', { name: 'Score', exact: true }).press('Enter');
    expect(await ids()).toEqual(['student02', 'student03', 'student01', 'student04']);
    await page.keyboard.press('Enter');
    expect(await ids()).toEqual(['student01', 'student03', 'student02', 'student04']);
  });

  test('searches, whatever the accents', async () => {
    await page.fill('#search', 'etud');
    expect(await ids()).toEqual(['student03']);
    await page.fill('#search', '');
    expect(await ids()).toHaveLength(4);
  });

  test('opens a student’s failures and code as text, and gives the focus back', async () => {
    await page.locator('#students [data-student=student02]').press('Enter');
    await page.getByText('Expected alpha.').waitFor();
    expect(await page.textContent('.code')).toBe(`gamma\n${MARKUP}\n`);
    expect(await page.locator('img').count()).toBe(0);
    await page.keyboard.press('Escape');
    expect(await page.textContent(':focus')).toBe('student02');
    expect(faults).toEqual([]);
  });

  test('searches all of a large class while it shows only the first rows', async () => {
    const everyone = Array.from({ length: 300 }, (_, i) => `student${i + 1}`);
    const roster = fileOf('r.csv', ['id', ...everyone].join('\n'));
    const { out } = await runToy(folderOf({ 'student1/lab.ts': 'alpha' }), { roster });
    await page.goto(pathToFileURL(path.join(out, 'report.html')).href);
    expect(await ids()).toEqual(everyone.slice(0, 250));
    await page.fill('#search', 'student300');
    expect(await ids()).toEqual(['student300']);
    await page.fill('#search', '');
    await page.getByRole('button', { name: 'Show all 300' }).press('Enter');
    expect(await ids()).toEqual(everyone);
  });
});
