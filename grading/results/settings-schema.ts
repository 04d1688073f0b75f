import { z } from 'zod';

/** An assignment says with this what its `rules` may hold. It is passed zod, which is slow to load. */
export type RulesSchema = (zod: typeof z) => z.ZodObject;

/** Checks a settings file, and is the source of the JSON Schema that editors read. */
function settingsSchema(rulesSchema: RulesSchema = () => z.strictObject({})): z.ZodObject {
  const points = z.number().min(0).max(10_000).multipleOf(0.01);
  const ids = z.array(z.string());
  const course = z.strictObject({
    title: z.string().describe('Stands above the assignment text.'),
    due: z.string().describe('The deadline, as students should read it.'),
    text: z
      .string()
      .describe('A Markdown file, named from the settings file, to put under the title.'),
  });
  return z
    .strictObject({
      $schema: z.string().describe('Lets an editor complete and explain these keys.'),
      seed: z.int32().describe('The secret seed of the hidden tests. Keep it for the whole term.'),
      course: course.partial().describe('The head of the assignment text.'),
      rules: rulesSchema(z).describe("This term's rules."),
      pastRules: z
        .array(rulesSchema(z))
        .max(30)
        .describe("Earlier terms' rules. A program that plays by one of them is flagged."),
      points: z
        .record(z.string(), points)
        .describe('Points by the id of a part or a test. "war tests" lists the ids.'),
      dropParts: ids.describe('Parts to leave out of the rubric and the handout.'),
      dropTests: ids.describe('Tests to take out of the score and the maximum.'),
      creditTests: ids.describe('Tests whose points everyone who was graded gets.'),
      handMarked: z
        .record(z.string().min(1), points.positive())
        .describe('Parts that staff mark, each with its maximum.'),
      repairKeeps: z
        .number()
        .min(0)
        .max(1)
        .describe(
          "The share of a repaired part's score that the student keeps. 0 turns repairs off.",
        ),
      limitScale: z
        .number()
        .min(0.5)
        .max(20)
        .describe("Multiplies the step and time limits of calls, and of students' own tests."),
      showHidden: z
        .enum(['after_published', 'after_due_date', 'hidden', 'visible'])
        .describe('When Gradescope shows hidden tests to students.'),
      showMissedMistakes: z
        .boolean()
        .describe('Whether students see at once which kinds of mistake their own tests missed.'),
      copiedTestsCount: z
        .boolean()
        .describe(
          "If false, the handout's own examples earn at most half of the part in which students write tests.",
        ),
      gradeColumn: z.string().min(1).describe('The gradebook column that "war class" fills in.'),
    })
    .partial();
}

export function jsonSchemaOf(rulesSchema?: RulesSchema): object {
  const schema = z.toJSONSchema(settingsSchema(rulesSchema), { target: 'draft-7', io: 'input' });
  // Editors test `multipleOf` in floating point, and would refuse 0.07.
  const lenient = JSON.stringify(schema, (key, value) =>
    key === 'multipleOf' ? undefined : value,
  );
  return { ...JSON.parse(lenient), allowComments: true, allowTrailingCommas: true };
}

/** Describes the faults in a settings file's value, or returns undefined if it has none. */
export function faultsIn(json: unknown, rulesSchema?: RulesSchema): string | undefined {
  const schema = settingsSchema(rulesSchema);
  const { error } = schema.safeParse(json);
  const known = Object.keys(schema.shape).filter((key) => key !== '$schema');
  return error && `${z.prettifyError(error)}\nThe settings are ${known.join(', ')}.`;
}
