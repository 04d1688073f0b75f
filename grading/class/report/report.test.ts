import { spawnSync } from 'node:child_process';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from '@jest/globals';
import { type Browser, chromium, type Page } from 'playwright-core';
import { CHROMIUM } from '../../dev/testing/browser';
import { describeInBrowser } from '../../dev/testing/describe-in-browser';
import { MARKUP, reportOfShowcase } from '../../dev/testing/showcase-class';
import { runToy } from '../../dev/testing/toy-class';
import { fileOf, folderOf } from '../../dev/testing/trees';

describeInBrowser('the report in Chromium', () => {
  let browser: Browser;
  let page: Page;
  let address: string;
  let faults: string[];
  let visits = 0;
  const ids = () => page.locator('#students td.id').allTextContents();
  const seen = () => page.innerText('body');
  const open = async (place = '') => {
    // A new query loads the page afresh.
    await page.goto(`${address}?${visits++}${place}`);
    await page.waitForSelector('main');
  };
  const heading = (name: string) => page.locator('#page h2', { hasText: name }).waitFor();
  const printed = async () =>
    spawnSync('pdftotext', ['-layout', '-', '-'], { input: await page.pdf(), encoding: 'utf8' })
      .stdout;

  beforeAll(async () => {
    address = pathToFileURL(await reportOfShowcase()).href;
    browser = await chromium.launch({ executablePath: CHROMIUM });
    page = await browser.newPage();
    page.setDefaultTimeout(30_000);
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (message) => faults.push(message.text()));
    page.on('request', (request) => request.isNavigationRequest() || faults.push(request.url()));
  });
  beforeEach(async () => {
    faults = [];
    await page.setViewportSize({ width: 1280, height: 800 });
  });
  afterEach(() => expect(faults).toEqual([]));
  afterAll(() => browser?.close());

  test('opens on the scores, the mistakes, and who needs a person and why', async () => {
    await open();
    const bars = await page.locator('.histogram b').allTextContents();
    expect(bars).toEqual(['1', '', '', '1', '', '', '2', '', '', '3']);
    expect(await page.innerText('#mistakes')).toMatch(/R1\s+the second word\s+2\s+R10\s+1/);
    await page.click('nav >> text=Needs a person');
    await page.waitForSelector('[data-view=people]');
    const text = await seen();
    expect(text).toMatch(/Not on the roster 1\s+Next: .*roster.*\s+stranger/);
    expect(text).toMatch(/Nothing submitted \d+\s+Next: /);
    await page.click('nav >> text=Tests');
    await page.waitForSelector('[data-view=tests]');
    expect(await page.locator('.rates td:last-child').allInnerTexts()).toEqual([
      '57%',
      '71%',
      '85%',
    ]);
  });

  test('sorts by keyboard, as numbers, with blanks last', async () => {
    await open('#view=students');
    await page.getByRole('button', { name: 'Score', exact: true }).press('Enter');
    expect((await ids()).slice(0, 2)).toEqual(['student05', 'student04']);
    await page.keyboard.press('Space');
    expect((await ids()).slice(5, 8)).toEqual(['student04', 'student05', 'student06']);
  });

  test.each([
    ['Student 30', ['student30']],
    ['student3', ['student03']],
    ['R1', ['student02', 'student03']],
    ['r10', ['student04']],
    ['R1 03', ['student03']],
    ['mail04@example.edu', ['student04']],
    ['etud', ['student03']],
    ['syntax', ['student05']],
    ['69.5', []],
    ['Tuesday', ['student02', 'student04']],
    ['too slow', ['student03']],
    ['second word', ['student02', 'student03']],
    ['(', ['student02']],
  ])('finds %j, with the search box first in line', async (query, found) => {
    await open();
    await page.keyboard.press('Tab');
    await page.keyboard.insertText(query);
    expect(await ids()).toEqual(found);
  });

  test('keeps the place through a reload, Back and a copied address', async () => {
    await open();
    await page.keyboard.press('/');
    await page.keyboard.type('R1');
    await page.click('#students >> text=student03');
    await heading('Étudiant');
    await page.reload();
    await heading('Étudiant');
    const copied = new URL(page.url()).hash;
    await page.goBack();
    await page.waitForSelector('#students');
    expect([await page.inputValue('#search'), await page.textContent(':focus')]).toEqual([
      'R1',
      'student03',
    ]);
    await open(copied);
    await heading('Étudiant');
    await open('#student=nobody');
    await heading('not in this report');
  });

  test('returns to its place in a list by its own Back and by Esc, even after a reload', async () => {
    await page.setViewportSize({ width: 1280, height: 400 });
    for (const leave of [() => page.click('#back'), () => page.keyboard.press('Escape')]) {
      await open('#view=students&sort=-1');
      const link = page.locator('#students a', { hasText: 'student02' });
      await link.scrollIntoViewIfNeeded();
      const top = await page.evaluate('scrollY');
      await link.press('Enter');
      await page.reload();
      await page.waitForSelector('.who');
      await leave();
      expect(top).toBeGreaterThan(0);
      expect([
        new URL(page.url()).hash,
        await page.evaluate('scrollY'),
        await page.textContent(':focus'),
      ]).toEqual(['#view=students&sort=-1', top, 'student02']);
    }
  });

  test('leads from a test to those who failed it', async () => {
    await open('#view=tests');
    await page.click('tr:has-text("says beta") a');
    expect(await ids()).toEqual(['student02', 'student03', 'student05']);
    expect(await page.innerText('#failing')).toContain('says beta');
  });

  test('fits a long slide on a projector, and steps with PageDown and PageUp', async () => {
    await page.setViewportSize({ width: 1280, height: 720 });
    await open('#view=lecture');
    const { y, height } = (await page.locator('.slide[data-rule=R1] caption').boundingBox())!;
    expect([
      y + height <= 720,
      await page.evaluate('document.documentElement.scrollHeight'),
    ]).toEqual([true, 720]);
    await page.keyboard.press('PageDown');
    expect(await page.isVisible('.slide[data-rule=R10]')).toBe(true);
    await page.keyboard.press('PageUp');
    expect(await page.isVisible('.slide[data-rule=R1]')).toBe(true);
  });

  test('stays on a student through a double click, Space and a drag', async () => {
    await open('#view=students');
    await page.dblclick('#students tr:has-text("student03") .score', { delay: 60 });
    await heading('Étudiant');
    await page.keyboard.press('Space');
    await page.locator('.lead h3').hover();
    await page.mouse.down();
    await page.mouse.move(2, 400);
    await page.mouse.up();
    expect(new URL(page.url()).hash).toBe('#student=student03');
    await page.keyboard.press('Escape');
    await page.waitForSelector('#students');
  });

  test('opens a student on the lead, with the marked line in sight beside it', async () => {
    await open('#student=student03');
    const [lead, line] = await Promise.all(
      ['.lead', 'mark'].map((each) => page.locator(each).boundingBox()),
    );
    expect(line!.x).toBeGreaterThan(lead!.x + lead!.width);
    expect([lead!.y < 400, line!.y > 0 && line!.y < 800]).toEqual([true, true]);
    expect(await page.textContent('mark')).toBe('const own150 = 150;\n');
    const text = await page.innerText('.lead');
    expect(
      ['It is odd.', 'your game', 'Input [1, 2]'].map((each) => text.split(each).length - 1),
    ).toEqual([1, 1, 1]);
    expect(await page.innerText('.lead + .staff')).toContain('FOR STAFF');
  });

  test('shows a syntax error as one, and both of two rival files', async () => {
    await open('#student=student05');
    expect([await page.innerText('.lead h3'), await page.textContent('mark')]).toEqual([
      'A syntax error',
      'if (\n',
    ]);
    await open('#student=student06');
    expect(await page.locator('#rivals mark').allTextContents()).toEqual([
      'alpha one\n',
      'alpha two\n',
    ]);
  });

  test('shows a student’s text as text, and what cannot be seen in it', async () => {
    await open('#student=student02');
    expect(await page.textContent('.code')).toBe(`\nalpha gamma ${MARKUP}\na‹U+202E›b‹U+001B›\n`);
    expect(await page.locator('img').count()).toBe(0);
  });

  test('sets a copy beside its source', async () => {
    await open('#student=student01');
    expect(await page.innerText('.staff')).toContain(
      'lab.ts is like that of Student 30 (student30)',
    );
    await page.click('.staff >> text=shared with');
    await heading('Student 01 (student01) and Student 30 (student30)');
    const [left, right] = await page.locator('.sides .code').all();
    const boxes = [await left.boundingBox(), await right.boundingBox()];
    expect([boxes[0]!.y, boxes[0]!.x < boxes[1]!.x]).toEqual([boxes[1]!.y, true]);
    expect(await right.locator('mark').count()).toBeGreaterThan(20);
  });

  test('lectures by rule, with no name, score or code, on screen or on paper', async () => {
    await open('#view=lecture');
    expect(await page.innerText('.slide')).toMatch(
      /2 of 7 programs\s+R1: the second word\s+Say beta, always\.[^]*the right game\s+a wrong game/i,
    );
    const first = await seen();
    await page.keyboard.press('ArrowRight');
    await page.waitForSelector('.slide[data-rule=R10]');
    const all = [first, await seen(), await printed(), await page.title()].join('\n');
    expect(all).not.toMatch(
      /student\s?\d|tudiant|stranger|example\.edu|69\.5|own150|MY EXCEPTION/i,
    );
  });

  test('prints one student whole, once, and nothing of anyone else or for staff', async () => {
    await open('#student=student03');
    const text = await printed();
    expect(text.match(/Étudiant/g)).toHaveLength(1);
    expect(text).toMatch(/It is odd[^]*Expected beta[^]*own1 = 1;[^]*own200 = 200;/);
    expect(text).not.toMatch(/student\s?(0[^3]|30)|FOR STAFF/i);
    await open('#student=student01');
    expect(await printed()).not.toContain('student30');
  });

  test('fits a phone, where the table has each student with their score', async () => {
    await page.setViewportSize({ width: 340, height: 700 });
    const views = ['overview', 'people', 'copies', 'tests', 'lecture'].map(
      (view) => `#view=${view}`,
    );
    const pages = ['#student=student02', '#student=student06', '#pair=student01&with=student30'];
    for (const place of [...views, ...pages, '#view=students']) {
      await open(place);
      expect([place, await page.evaluate('document.documentElement.scrollWidth')]).toEqual([
        place,
        340,
      ]);
    }
    const score = page.locator('tr:has-text("student02") .score b');
    const { x, width } = (await score.boundingBox())!;
    expect([await score.innerText(), x + width <= 340]).toEqual(['69.5', true]);
  });

  test('lists a large class in part, but searches and prints all, with headings', async () => {
    const everyone = Array.from({ length: 300 }, (_, i) => `student${i + 1}`);
    const roster = fileOf('r.csv', ['id', ...everyone].join('\n'));
    const { out } = await runToy(folderOf({ 'student1/lab.ts': 'alpha' }), { roster });
    await page.goto(`${pathToFileURL(path.join(out, 'report.html')).href}#view=students`);
    expect(await ids()).toEqual(everyone.slice(0, 250));
    const sheets = (await printed()).split('\f').filter((sheet) => sheet.trim());
    expect(sheets.at(-1)).toContain('student300');
    expect(sheets.filter((sheet) => !/Student\s+Score\s+The lab/.test(sheet))).toEqual([]);
    await page.fill('#search', 'student300');
    expect(await ids()).toEqual(['student300']);
    await page.fill('#search', '');
    await page.getByRole('button', { name: 'Show all 300' }).press('Enter');
    expect(await ids()).toEqual(everyone);
  });
});
