// Messages for the player. They may quote a URL, so they are only ever set as text.
import { element } from './dom.ts';

function messageOf(problem: unknown): string {
  return problem instanceof Error ? problem.message : String(problem);
}

/** Something is wrong, and the game goes on. */
export function showProblem(problem: unknown): void {
  // The notice is hidden along with the HUD.
  console.warn(messageOf(problem));
  element('#problem-text').append(`${messageOf(problem)}\n`);
  element('#problems').hidden = false;
}

export function dismissProblems(): void {
  element('#problem-text').replaceChildren();
  element('#problems').hidden = true;
}

export function hideLoader(): void {
  element('#loader').hidden = true;
}

/** The game cannot run. */
export function showFailure(problem: unknown): void {
  element('#loader').hidden = false;
  element('#loader').classList.add('failed');
  element('#loader-text').textContent = `Trouble Call cannot run.\n\n${messageOf(problem)}`;
  element('#reload').hidden = false;
  element('#reload').onclick = (): void => location.reload();
}
