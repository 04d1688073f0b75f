import XMLBuilder from 'fast-xml-builder';
import type { Result, TestResult } from '../results/result';
import { pointsOf, whyNoScore } from './failures';
import { headlineOf, scoreRuleOf } from './focus';
import { printable } from '../support/printable';

/** Times are all 0, so that the same code always gives the same file. */
function counts(tests: TestResult[]): object {
  const count = (status: string): number => tests.filter((test) => test.status === status).length;
  return {
    '@tests': tests.length,
    '@failures': count('failed'),
    '@errors': count('error'),
    '@time': 0,
  };
}

function properties(score: number | null, maxScore: number): object {
  const property = [
    { '@name': 'score', '@value': score ?? '' },
    { '@name': 'maxScore', '@value': maxScore },
  ];
  return { properties: { property } };
}

export function formatJunit(result: Result): string {
  const problem = (text: string, summary: string): object => ({
    '@message': printable(summary).replace(/\s+/g, ' '),
    '#text': printable(text),
  });
  const noScore = whyNoScore(result);
  const testsuite = result.parts.map((part) => {
    const tests = result.tests.filter((test) => test.part === part.id);
    const testcase = tests.map((test) => ({
      '@classname': part.title,
      // The id keeps names unique, as GitLab requires.
      '@name': `${test.id}: ${test.name}`,
      '@file': part.file,
      '@time': 0,
      ...(test.status === 'failed' && {
        failure: problem(
          `[${test.rules.join(', ')}] ${pointsOf([test])}\n${test.message}`,
          test.summary,
        ),
      }),
      ...(test.status === 'error' && { error: problem(noScore, noScore) }),
    }));
    const leads = result.leads.map((lead) => ({
      part: lead.part,
      message: `Look at ${headlineOf(lead)}.\n${lead.message}`,
    }));
    const advice = [
      ...result.diagnosis,
      ...result.notes,
      ...leads,
      { part: part.id, message: scoreRuleOf(part) },
    ].filter((each) => each.part === part.id && each.message);
    return {
      '@name': part.title,
      ...counts(tests),
      ...properties(noScore ? null : part.score, part.maxScore),
      testcase,
      'system-out': printable(advice.map(({ message }) => message).join('\n\n')),
    };
  });
  const name = noScore ? result.status : `Score ${result.score} / ${result.maxScore}`;
  const builder = new XMLBuilder({
    ignoreAttributes: false,
    attributeNamePrefix: '@',
    format: true,
    suppressEmptyNode: true,
    suppressBooleanAttributes: false,
  });
  return builder.build({
    '?xml': { '@version': '1.0', '@encoding': 'UTF-8' },
    testsuites: { '@name': name, ...counts(result.tests), testsuite },
  });
}
