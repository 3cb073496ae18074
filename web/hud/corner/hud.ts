// The one thing in this HUD that markup cannot do: saving the newsletter as a picture.
import type { Bindings } from '../../bindings.ts';
import { targetOf } from '../../dom.ts';
import { showProblem } from '../../notices.ts';
import { composeKeepsake } from './keepsake.ts';

/** A phone offers its share sheet, which can also save to its photos. Anything else downloads. */
async function save(picture: HTMLCanvasElement, name: string): Promise<void> {
  const blob = await new Promise<Blob | null>((resolve) => picture.toBlob(resolve, 'image/png'));
  if (!blob) throw new Error('The picture could not be made.');
  const files = [new File([blob], name, { type: blob.type })];
  if (matchMedia('(pointer: coarse)').matches && 'canShare' in navigator && navigator.canShare({ files })) {
    try {
      return await navigator.share({ files });
    } catch (error) {
      if (error instanceof DOMException && error.name === 'AbortError') return;
    }
  }
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(blob),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export default function mount(hud: HTMLElement, bindings: Bindings): void {
  const read = (name: string): string => hud.querySelector(`[data-text="${name}"]`)?.textContent ?? '';
  let credit = '';
  bindings.watch('word.credit', (value) => (credit = value));
  hud.addEventListener('click', (event) => {
    if (!targetOf(event, '[data-action="keepsake"]')) return;
    const photos = [...hud.querySelectorAll<HTMLCanvasElement>('canvas[data-photo]')];
    const name = `not-my-pole-${read('day').toLowerCase()}.png`;
    save(composeKeepsake(read, photos, credit), name).catch(showProblem);
  });
}
