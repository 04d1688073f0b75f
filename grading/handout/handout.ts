// This file gathers all that students receive, apart from the pages about the code.
import path from 'node:path';
import type { StaffGrader } from '../grade/prepare';
import { type Stored, STORED_FILE } from '../home/stored';
import { pointsIn } from '../results/rubric';
import { isHidden } from '../run/test-files';
import { decode } from '../support/decode';
import { filesUnder, mapFiles, pickFiles, readTree, type Tree, treeOf } from '../support/tree';
import { assignmentText } from './assignment-text';
import { graderCopy } from './grader-copy';
import { homeSettingsOf } from './home-settings';
import { LinkedFiles } from './linked-files';
import { projectFiles } from './project-files';
import { type PublicFiles, publicFilesOf } from './public-files';

export interface Handout {
  files: Tree;
  /** Each link of the text that leads nowhere has a sentence here. */
  brokenLinks: string[];
}

async function storedFor(grader: StaffGrader, { tests, modules }: PublicFiles): Promise<Stored> {
  const { assignment, settings, rubric, recording } = grader;
  const { title, parts, ownTests, topics } = assignment;
  const kept = parts.map(({ id }) => id).filter((id) => !settings.dropParts.includes(id));
  const mistakes: Stored['mistakes'] = {};
  for (const part of kept) {
    // A mistake that no visible test shows could never be named at home.
    const known = await grader.knownMistakes(part, 'visible');
    mistakes[part] = known.filter(({ failedTests }) => failedTests.length > 0);
  }
  const provided = pickFiles(assignment.provided, (file) => !isHidden(file));
  return {
    ...{ tests, modules, mistakes },
    assignment: { title, parts, ownTests, topics, provided },
    settings: homeSettingsOf(grader),
    recording: {
      tests: recording.tests.filter(
        ({ visibility, part }) => visibility === 'visible' && kept.includes(part),
      ),
      skipped: [],
      placeholders: recording.placeholders,
      skeletonHashes: recording.skeletonHashes,
    },
    hiddenPoints: Object.fromEntries(
      rubric.parts.map(({ id }) => [id, pointsIn(rubric, id, 'hidden')]),
    ),
    extras: grader.extras(),
  };
}

/** This throws a `UsageError` if the assignment's files cannot be handed out as they are. */
export async function buildHandout(grader: StaffGrader): Promise<Handout> {
  const { assignment, settings } = grader;
  const chosen = publicFilesOf(grader);
  const { tests, modules, starter } = chosen;
  const folder = path.join(assignment.folder, 'starter');
  const pictures = Object.entries(readTree(folder)).filter(
    ([name, bytes]) => !isHidden(name) && decode(bytes) === undefined,
  );
  const files = {
    ...Object.fromEntries(pictures),
    ...treeOf({
      ...starter,
      ...tests,
      ...projectFiles(assignment, settings, { ...tests, ...modules }),
      ...filesUnder('grader/', await graderCopy()),
      [`grader/${STORED_FILE}`]: JSON.stringify(await storedFor(grader, chosen)),
    }),
  };

  const links = new LinkedFiles(assignment.folder, Object.keys(files));
  const texts = mapFiles(
    {
      'README.md': `# ${assignment.title}\n`,
      ...pickFiles(starter, (name) => name.endsWith('.md')),
    },
    (text, name) =>
      name === 'README.md'
        ? assignmentText(text, grader, (each, file) =>
            links.follow(each, file ?? path.join(folder, name)),
          )
        : links.follow(text, path.join(folder, name), name),
  );
  return { files: { ...files, ...links.added, ...treeOf(texts) }, brokenLinks: links.broken };
}
