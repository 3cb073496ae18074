// Headings in the stroke font that the game's own signs use.
import stripJsonComments from 'strip-json-comments';
import content from 'virtual:content';

const SVG = 'http://www.w3.org/2000/svg';
const ADVANCE = 6;
// The file is as its author saved it: trim() takes a byte order mark off too.
const font = stripJsonComments(content['common/font.json'] ?? '{}').trim();
const glyphs = JSON.parse(font) as Record<string, string[] | undefined>;

/** Shows `text` as lettering, one em high. Screen readers get the text itself. */
export function stencil(host: Element, text: string): void {
  const characters = [...text.toUpperCase()];
  const strokes = characters.flatMap((character, index) =>
    (glyphs[character] ?? []).map(
      (stroke) =>
        `M${stroke.replace(/(\d)(\d)/g, (_, x, y) => `${index * ADVANCE + Number(x)},${6 - Number(y)}`)}`,
    ),
  );
  const picture = document.createElementNS(SVG, 'svg');
  picture.classList.add('stencil');
  picture.setAttribute('viewBox', `-0.6 -0.6 ${Math.max(characters.length * ADVANCE - 0.8, 0)} 7.2`);
  picture.setAttribute('role', 'img');
  picture.setAttribute('aria-label', text);
  picture.appendChild(document.createElementNS(SVG, 'path')).setAttribute('d', strokes.join(''));
  host.replaceChildren(picture);
}
