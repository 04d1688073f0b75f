// Tells the staff of a program that plays exactly by an earlier term's rules.
import fc from 'fast-check';
import {
  type Case,
  casesOf,
  Failure,
  type FeedbackCheck,
  memoize,
  type StudentCode,
  type Suite,
} from '../../../grading/authoring';
import type { Deck } from '../../public/war/deck';
import { WAR } from '../../public/war/game';
import { type Variant, variantOf } from '../../public/war/variant';
import { arbitrariesFor } from './arbitraries';
import type { Edition } from './edition';
import { byModel } from './properties';

const SAMPLE = { seed: 186, numRuns: 40 };

/** Such as `pastRules[0] ("warCards": 3)`, with the choices that are not this term's. */
export function describePast(past: Variant, index: number, now: Variant): string {
  const choices = (Object.keys(past) as (keyof Variant)[])
    .filter((key) => past[key] !== now[key])
    .map((key) => `${key} ${past[key]}`);
  return `pastRules[${index}] (${choices.join(', ') || "the same as this term's"})`;
}

async function answersAs(student: StudentCode, cases: Case<Deck>[]): Promise<boolean> {
  const attempts = await student.call(
    WAR.target,
    cases.map(({ probe }) => WAR.job(probe)),
    true,
  );
  return cases.every(({ probe, expected }, index) => {
    const attempt = attempts[index];
    return attempt && !attempt.problem && WAR.read(attempt.value, probe) === expected;
  });
}

export function pastRulesChecks({ variant, visible }: Edition, pastRules: object[] = []): Suite {
  const fixed = casesOf(visible);
  // The first two have been answered for the tests, so most code is cleared at no cost.
  const rounds = memoize((past: Variant): Case<Deck>[][] => {
    const then = fixed.map(({ probe }) => byModel(past)(probe));
    const telling = then.filter(({ expected }, index) => expected !== fixed[index].expected);
    const random = Object.values(arbitrariesFor(past)).flatMap((decks) => fc.sample(decks, SAMPLE));
    return telling.length > 0 ? [telling.slice(0, 1), then, random.map(byModel(past))] : [];
  });

  async function playsBy(student: StudentCode, past: Variant): Promise<boolean> {
    for (const cases of rounds(past)) if (!(await answersAs(student, cases))) return false;
    return rounds(past).length > 0;
  }

  const check: FeedbackCheck = {
    id: 'war-past-rules',
    part: WAR.part,
    name: 'needs no second look (no points)',
    visibility: 'hidden',
    async body(student) {
      for (const [index, past] of pastRules.map((rules) => variantOf(rules)).entries()) {
        if (!(await playsBy(student, past))) continue;
        const message =
          `${WAR.target.file} plays exactly by an earlier term's rules, ` +
          `${describePast(past, index, variant)}, on all ${rounds(past).slice(1).flat().length} decks tried. ` +
          "It may be that term's work, or a misreading. Compare it with that term's submissions " +
          'and with public solutions, and ask the student to explain it.';
        throw new Failure({ summary: 'For the staff.', review: [{ kind: 'past-rules', message }] });
      }
    },
  };
  return { tests: [], feedback: pastRules.length > 0 ? [check] : [] };
}
