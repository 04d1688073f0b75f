import fs from 'node:fs';
import path from 'node:path';
import { isZip } from '../../submission/list/entry';
import { writeAtomically } from '../../support/files';
import { groupBy } from '../../support/group-by';
import { zipOf } from '../../support/tree';
import { plural } from '../../support/words';
import { moveWithin } from '../folder/former';
import { hashOf } from '../../support/hash';
import type { OutFolder } from '../folder/out-folder';
import { PLATFORMS } from '../lms/platforms';
import { teamFeedback } from './feedback';
import type { Row } from './row';
import type { Place } from './summary';
import { teamsAmong } from './teams';

const ZIP = 'feedback.zip';
const WHOLE_ZIP = 'feedback-all.zip';

/** Packs the feedback as the downloads' LMS takes it back, if it does. */
export function writeFeedbackZip(out: OutFolder, rows: Row[]): Place[] {
  const answered = rows.filter(
    ({ origin, status }) => origin?.replyAs && status !== 'grader-error',
  );
  const [own = []] = [...groupBy(answered, ({ origin }) => origin!.platform).values()].sort(
    (a, b) => b.length - a.length,
  );
  const { name, feedback, teamOf } =
    PLATFORMS.find(({ name }) => name === own[0]?.origin?.platform) ?? {};
  // The LMS shows a reply to every member of a team, so a team gets one reply with nothing private
  // in it.
  const replies = new Map(teamsAmong(own).map((team) => [team.members[0].origin!.replyAs!, team]));
  const textOf = (file: string): string => {
    const { members, isGroup } = replies.get(file)!;
    const ids = members.map(({ student }) => student.id);
    const texts = ids.map((id) => fs.readFileSync(out.fileOf('feedback', id), 'utf8'));
    return isGroup ? teamFeedback(texts, () => out.read(ids[0]).result!) : texts[0];
  };
  const write = (zip: string, files: string[]): void => {
    const entries = files.map((file) => {
      const bytes = Buffer.from(textOf(file));
      return [file, isZip(file) ? Buffer.from(zipOf({ 'feedback.txt': bytes })) : bytes];
    });
    writeAtomically(out.pathOf(zip), zipOf(Object.fromEntries(entries)));
  };

  const all = [...replies.keys()];
  const last = out.state.replies;
  out.state.replies = Object.fromEntries(
    all.map((file) => [file, hashOf(textOf(file)).slice(0, 16)]),
  );
  const changed = all.filter((file) => last[file] !== out.state.replies[file]);
  const whole = feedback?.isAdded ? WHOLE_ZIP : ZIP;
  if (whole === ZIP) fs.rmSync(out.pathOf(WHOLE_ZIP), { force: true });
  if (feedback === undefined) {
    fs.rmSync(out.pathOf(ZIP), { force: true });
    return [];
  }
  const isStale = changed.length > 0 || all.length !== Object.keys(last).length;
  if (isStale || !fs.existsSync(out.pathOf(whole))) write(whole, all);

  const others =
    rows.filter(({ score }) => score !== null).length -
    own.filter(({ score }) => score !== null).length;
  const steps = [
    `In ${name}, ${feedback.button}.`,
    ...(others > 0
      ? [
          `The zip lacks ${plural(others, 'student')} for whom ${name} cannot take a feedback file. Their feedback is in feedback/.`,
        ]
      : []),
    ...(teamOf && own.every(({ student }) => !student.enrolled?.name)
      ? [
          `${name} shows a group's file to all its members. For group work, first give a --roster with names, so that each team is found and gets nothing private.`,
        ]
      : []),
    ...(own.some(({ isFinal }) => !isFinal)
      ? ['Marks are still missing, and the feedback says so. You may want to wait for them.']
      : []),
  ];
  const place = (label: string, zip: string, steps: string[]): Place => ({
    label,
    file: out.pathOf(zip),
    steps,
  });
  if (whole === ZIP) return [place('To upload', ZIP, steps)];

  // The zip that is replaced may not have been uploaded. A run that was cut short has moved it already.
  const earlier = path.join('former', `feedback-run-${out.run - 1}.zip`);
  if (changed.length > 0) {
    if (!fs.existsSync(out.pathOf(earlier))) moveWithin(out.folder, ZIP, earlier);
    write(ZIP, changed);
  }
  if (changed.length === all.length) return [place('To upload', ZIP, steps)];
  const first = place('First upload', WHOLE_ZIP, [
    `This zip holds everyone's feedback. Use it if ${name} has had no feedback from this folder yet.`,
    ...steps,
  ]);
  if (!fs.existsSync(out.pathOf(ZIP))) return [first];
  const later =
    changed.length === 0
      ? [
          'No feedback has changed, so this zip is as the last run left it. Upload it only if you have not yet.',
        ]
      : [`This zip holds only the ${plural(changed.length, 'file')} that this run changed.`];
  if (fs.existsSync(out.pathOf(earlier))) {
    later.push(
      `The previous zip is now ${earlier}. If you have not uploaded it, or any other zip in that folder, do so first.`,
    );
  }
  return [first, place('Later upload', ZIP, later)];
}
