// Narrows every list to one marker's section, or to their share of the class.
import { $ } from './dom';
import { load, store, students } from './storage';

const section = $<HTMLSelectElement>('#section');
const share = $<HTMLInputElement>('#share');
const shares = $<HTMLInputElement>('#shares');
const controls = [section, share, shares];

function chosenShare(): [number, number] {
  const count = Math.max(1, Math.floor(Number(shares.value)) || 1);
  return [Math.min(count, Math.max(1, Math.floor(Number(share.value)) || 1)), count];
}

/** An entry that is about no student of the class is everybody's. */
export function isMine(id = ''): boolean {
  const student = students.get(id);
  if (!student) return true;
  const [mine, count] = chosenShare();
  return (
    student.number % count === mine - 1 &&
    (section.value === '' || student.sections.includes(section.value))
  );
}

/** Returns a text such as "section: B, share 1 of 3", or '' for the whole class. */
export function describeShare(): string {
  const [mine, count] = chosenShare();
  return [section.value, count > 1 && `share ${mine} of ${count}`].filter(Boolean).join(', ');
}

export function onShareChange(refresh: () => void): void {
  for (const control of controls) {
    control.addEventListener('input', () => {
      store(
        'share',
        controls.map(({ value }) => value),
      );
      refresh();
    });
  }
}

load<string[]>('share')?.forEach((value, i) => (controls[i].value = value));
// A newer roster may lack the section that was chosen.
if (section.selectedIndex < 0) section.value = '';
