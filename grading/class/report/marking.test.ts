// Marks in a real browser, and follows the saved file through a run to the gradebook.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import { type Browser, chromium } from 'playwright-core';
import { CHROMIUM } from '../../dev/testing/browser';
import { describeInBrowser } from '../../dev/testing/describe-in-browser';
import { runMarked } from '../../dev/testing/marked-class';
import { fileOf, folderOf } from '../../dev/testing/trees';
import { fromRoot } from '../../support/paths';

describeInBrowser('marking in the report', () => {
  let browser: Browser;
  const faults: string[] = [];
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: CHROMIUM });
  });
  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(() => browser?.close());

  /** Stands in for one marker, with a browser and a Downloads folder of their own. */
  async function marker(out: string, place = '') {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    page.on('pageerror', (error) => faults.push(error.message));
    const home = folderOf();
    let visits = 0;
    const open = (at: string) =>
      page.goto(`${pathToFileURL(path.join(out, 'report.html'))}?${visits++}${at}`);
    /** A word in angle brackets is a key, and the rest is typed. */
    const type = async (keys: string) => {
      for (const [i, piece] of keys.split(/<(.*?)>/).entries()) {
        await (i % 2 ? page.keyboard.press(piece) : page.keyboard.type(piece));
      }
    };
    const save = async () => {
      const [download] = await Promise.all([page.waitForEvent('download'), type('<Control+s>')]);
      const file = path.join(home, 'Downloads', download.suggestedFilename());
      await download.saveAs(file);
      return file;
    };
    await open(place);
    return { page, home, open, type, save, text: (selector: string) => page.innerText(selector) };
  }

  const idOf = (i: number) => `student${String(i + 1).padStart(2, '0')}`;
  const classOf = (programs: string[], absent = 0) => {
    const lines = Array.from(
      { length: programs.length + absent },
      (_, i) => `${idOf(i)},${'AB'[i % 2]}`,
    );
    const input = folderOf(
      Object.fromEntries(programs.map((code, i) => [`${idOf(i)}/lab.ts`, code])),
    );
    return runMarked(
      input,
      { roster: fileOf('r.csv', ['id,section', ...lines].join('\n')) },
      { course: { title: 'CS 102' } },
    );
  };
  const gradesIn = (csv: string) =>
    csv
      .trim()
      .split('\n')
      .slice(1)
      .map((line) => line.split(',').at(-1));

  test('40 students are settled and given a style mark by keyboard, with one save', async () => {
    const programs = Array.from({ length: 40 }, (_, i) => (i % 10 === 3 ? 'alhpa beta' : 'alpha'));
    const { out, concerns } = await classOf(programs);
    expect(concerns.filter((each) => each.startsWith('review'))).toHaveLength(4);
    const { type, save, text } = await marker(out);
    expect(await text('h1')).toMatch(/^CS 102/);
    await type(`nm${programs.map((_, i) => `${i % 6}<Control+Enter>`).join('')}`);
    expect(await text('#unsaved')).toBe('Decisions on 40 students are not saved.');
    const file = await save();
    expect(await text('#unsaved')).toBe('');

    const after = await runMarked([], { out, adjustments: [file] });
    expect(after.concerns).toEqual([]);
    expect(gradesIn(after.read('gradebook.csv'))).toEqual(
      programs.map((code, i) => `${(code === 'alpha' ? 50 : 49) + (i % 6)}`),
    );
  });

  test('works through "Needs a person", and the totals shown are those exported', async () => {
    const { out } = await classOf(['alhpa beta', 'alpha', 'alhpa beta gamma', 'if ('], 1);
    const { page, type, save, text } = await marker(out, '#view=people');
    expect(await page.isVisible('#repairs li')).toBe(false);
    await type('n');
    expect([await text('#position'), await text('#page h2')]).toEqual(['1 of 3', 'student01']);
    expect(await page.locator('.code :is(.replaced, ins)').allTextContents()).toEqual([
      'alhpa beta\n',
      'alpha beta',
    ]);
    expect(await text('.staff ins b')).toBe('alpha');
    await type('s60,5<Escape>m4<Tab>=Check the "spelling"; twice.');
    expect(await text('#new-total')).toBe('New total 64.5 / 105');
    expect(await page.evaluate('scrollY')).toBe(0);
    await type('<Enter>45<Enter>');
    expect([await text('#page h2'), await text('#fault'), await text('#new-total')]).toEqual([
      'student04',
      expect.stringContaining('from 0 to 5'),
      'Total 0 / 105 so far',
    ]);
    await type('2<Tab>spell<ArrowDown><Enter><Tab>7.5');
    expect(await text('#new-total')).toBe('New total 9.5 / 105');
    await type('<Enter>t0<Enter>');
    expect(await page.locator('#concerns li.decided:not([data-kind=unmarked])').count()).toBe(3);

    const after = await runMarked([], { out, adjustments: [await save()] });
    expect(gradesIn(after.read('gradebook.csv'))).toEqual(['64.5', '', '', '9.5', '0']);
    expect(after.concerns).toEqual(['unmarked student02', 'unmarked student03']);
    expect(after.read('feedback/student04.txt')).toContain('staff: =Check the "spelling"; twice.');
  });

  test('keeps work through a reload and newer reports, and a second save replaces the first', async () => {
    const { out } = await classOf(['alpha', 'alpha']);
    const { page, open, type, save, text } = await marker(out, '#student=student01');
    await type('m3<Escape>p2');
    const warnings: string[] = [];
    page.on('dialog', (dialog) => (warnings.push(dialog.type()), dialog.accept()));
    await runMarked([], { out }, { creditTests: ['gamma'] });
    await open('#student=student01');
    expect([warnings, await text('#new-total')]).toEqual([['beforeunload'], 'New total 65 / 105']);
    const first = fileOf('first.csv', fs.readFileSync(await save()));
    expect((await runMarked([], { out, adjustments: [first] })).scores.student01).toBe('55');

    await open('#student=student01');
    expect([await text('#new-total'), await page.isVisible('#saved')]).toEqual([
      'Total 55 / 105',
      false,
    ]);
    await type('p<Backspace><Enter>5');
    const after = await runMarked([], { out, adjustments: [await save()] });
    expect([after.scores, after.concerns]).toEqual([{ student01: '53', student02: '55' }, []]);

    // Another class with the same ids has none of this work.
    const other = await classOf(['beta', 'beta']);
    await page.goto(`${pathToFileURL(path.join(other.out, 'report.html'))}#student=student01`);
    expect(await text('#new-total')).toBe('Total 20 / 105 so far');
  });

  test('markers take a section or a share, their files combine, and a conflict is listed', async () => {
    const { out } = await classOf(['alpha', 'alpha', 'alpha', 'alpha']);
    const [one, two] = [await marker(out), await marker(out)];
    await one.page.fill('#marker', 'first');
    await one.page.selectOption('#section', 'section: A');
    await one.page.click('#students tbody a');
    await one.type('m1<Enter>1<Enter>');
    await two.page.fill('#shares', '3');
    await two.page.click('#students tbody a');
    await two.type('m2<Enter>2<Enter>');
    const both = await runMarked([], { out, adjustments: [await one.save(), await two.save()] });
    expect(gradesIn(both.read('gradebook.csv'))).toEqual(['', '', '51', '52']);
    expect(both.summary).toMatch(
      /Markers disagree:\n {2}student01: style has marks that differ: "1" on .*\(first\) and "2"/,
    );

    const instructor = await marker(out, '#view=people');
    await instructor.type('nm3');
    const after = await runMarked([], { out, adjustments: [await instructor.save()] });
    expect([after.scores.student01, after.concerns]).toEqual(['53', ['unmarked student02']]);
  });

  test('decisions about earlier files are listed, and are kept or cleared in the report', async () => {
    const { out } = await classOf(['alpha'], 1);
    const early = await marker(out, '#student=student01');
    await early.type('m4<Escape>a');
    await runMarked([], { out, adjustments: [fileOf('a.csv', 'student,override\nstudent02,0\n')] });
    await runMarked(folderOf({ 'student01/lab.ts': 'alpha beta', 'student02/lab.ts': 'alpha' }), {
      out,
    });
    const late = await runMarked([], { out, adjustments: [await early.save()] });
    expect(late.concerns).toEqual([
      'outdated student01',
      'outdated student01',
      'outdated student02',
    ]);

    const { type, save } = await marker(out, '#view=people');
    await type('n<Control+Enter>t<Backspace><Escape>m5');
    const after = await runMarked([], { out, adjustments: [await save()] });
    expect([gradesIn(after.read('gradebook.csv')), after.concerns]).toEqual([['74', '55'], []]);
  });

  test('shows a repair that was stored without its places, and a type error under its own part', async () => {
    const { out } = await classOf(['alhpa beta stored any']);
    const { page, text } = await marker(out, '#student=student01');
    expect(await text('.staff')).toMatch(/was: alhpa\s+lab.ts now: alpha/);
    const parts = await page.locator('.part').allInnerTexts();
    expect(parts.map((part) => part.includes('Type error'))).toEqual([false, true]);
  });

  test('opens on the file of the first lead, even if only a later one has a line', async () => {
    const { out } = await runMarked(folderOf({ 'a/intro.ts': 'one', 'a/lab.ts': 'lead' }));
    const { type, text } = await marker(out, '#student=a');
    expect(await text('.tabs [aria-pressed=true]')).toBe('lab.ts');
    await type('f');
    expect(await text('.tabs [aria-pressed=true]')).toBe('intro.ts');
  });

  (process.platform === 'win32' ? test.skip : test)(
    'the command that the page shows runs as it is',
    async () => {
      const cwd = folderOf({
        'download/student01/war.ts': fs.readFileSync(fromRoot('solution', 'war.ts')),
        'roster.csv': 'id\nstudent01\n',
        'war.settings.json':
          '{ "dropParts": ["simple-war", "own-tests"], "handMarked": { "style": 5 } }',
      });
      const shell = (command: string, where: string, HOME = process.env.HOME) =>
        spawnSync('sh', ['-c', `war() { "$0" "$WAR" "$@"; }; ${command}`, process.execPath], {
          cwd: where,
          env: { ...process.env, HOME, WAR: fromRoot('grading', 'bin', 'war.js') },
        });
      shell('war class download --out "week 3" --roster roster.csv --workers 1', cwd);
      const { home, type, save, text } = await marker(path.join(cwd, 'week 3'));
      await type('nm4.5<Escape>p-2');
      await save();
      expect(shell(await text('#command'), home, home).status).toBe(0);
      expect(fs.readFileSync(path.join(cwd, 'week 3', 'gradebook.csv'), 'utf8')).toBe(
        'id,score\nstudent01,57.5\n',
      );
    },
  );
});
