// Shows one slide at a time, in type that is small enough for all of it to be on the screen.
import { all } from './dom';

const LARGEST_TYPE = 22;
const SMALLEST_TYPE = 8;
const slides = all('.slide');
const links = all<HTMLAnchorElement>('#lecture .totals a');

export function showSlide(rule: string | null): void {
  const chosen = slides.find(({ dataset }) => dataset.rule === rule) ?? slides[0];
  links.forEach((link, i) => {
    link.ariaCurrent = slides[i] === chosen ? 'true' : null;
    slides[i].classList.toggle('behind', slides[i] !== chosen);
  });
  fitSlide();
}

export function fitSlide(): void {
  const slide = slides.find(({ offsetParent }) => offsetParent);
  if (!slide) return;
  const overflows = (box: HTMLElement): boolean =>
    box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
  for (let size = LARGEST_TYPE; size >= SMALLEST_TYPE; size--) {
    slide.style.setProperty('--type', `${size}px`);
    if (![slide, ...all('.wide', slide)].some(overflows)) break;
  }
}

/** Returns the link to the slide that is `step` after the current one. */
export function slideLink(step: number): HTMLAnchorElement | undefined {
  return links[links.findIndex(({ ariaCurrent }) => ariaCurrent) + step];
}
