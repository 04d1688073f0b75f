// Retakes docs/report.png from the sample class: its overview, above a student's page.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { fromRoot } from '../support/paths';
import { CHROMIUM } from './testing/browser';

const WIDTH = 1200;
const STUDENT_HEIGHT = 700;

async function retake(out: string): Promise<void> {
  const command = [fromRoot('grading/bin/war.js'), 'class', fromRoot('grading/samples/class')];
  execFileSync(process.execPath, [...command, '--out', out], { stdio: 'inherit' });
  const browser = await chromium.launch({ executablePath: CHROMIUM });
  const page = await browser.newPage({ viewport: { width: WIDTH, height: 100 } });
  await page.goto(pathToFileURL(path.join(out, 'report.html')).href);
  const overview = await page.screenshot({ fullPage: true });
  await page.setViewportSize({ width: WIDTH, height: 860 });
  await page.click('#students tr:has(.chip.rule) a');
  const { y } = (await page.locator('.who').boundingBox())!;
  const student = await page.screenshot({
    clip: { x: 0, y: y - 4, width: WIDTH, height: STUDENT_HEIGHT },
  });

  const sheet = await browser.newPage({ viewport: { width: WIDTH, height: 100 } });
  const images = [overview, student].map(
    (png) => `<img src="data:image/png;base64,${png.toString('base64')}">`,
  );
  await sheet.setContent(`<body style="margin:0;display:grid">${images.join('')}`);
  await sheet.screenshot({ path: fromRoot('docs/report.png'), fullPage: true });
  await browser.close();
}

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'war-picture-'));
void retake(scratch).finally(() => fs.rmSync(scratch, { recursive: true }));
