// Lays the newsletter out on a canvas, in a shape that suits a message to a friend.
type Pen = CanvasRenderingContext2D;
type Read = (name: string) => string;

const WIDTH = 1080;
// The page is trimmed to its last line.
const HEIGHT = 2200;
const MARGIN = 60;
const COLUMN = WIDTH - 2 * MARGIN;
const GUTTER = 30;
const INK = '#37323f';
const CYAN = '#7fe9ff';
const SERIF = "Georgia, 'Times New Roman', serif";
const MONO = 'ui-monospace, monospace';

function wrap(pen: Pen, text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && pen.measureText(longer).width <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** Centred in a column. Gives the y below its last line. */
function write(
  pen: Pen,
  text: string,
  style: string,
  size: number,
  y: number,
  left = MARGIN,
  width = COLUMN,
): number {
  pen.font = `${style} ${size}px ${SERIF}`;
  pen.fillStyle = INK;
  pen.textAlign = 'center';
  const lines = wrap(pen, text, width);
  lines.forEach((line, index) => pen.fillText(line, left + width / 2, y + index * size * 1.16, width));
  return y + lines.length * size * 1.16;
}

function rule(pen: Pen, y: number, thickness: number): number {
  pen.fillStyle = INK;
  pen.fillRect(MARGIN, y, COLUMN, thickness);
  return y + thickness;
}

/** A photograph, with the watcher's opinion over it and the editor's under it. */
function print(
  pen: Pen,
  read: Read,
  photo: HTMLCanvasElement,
  index: number,
  x: number,
  y: number,
  width: number,
): number {
  const height = width * 0.75;
  const type = 18 + width / 60;
  pen.drawImage(photo, x, y, width, height);
  const [left, top] = [x + width * 0.27, y + height * 0.17];
  pen.strokeStyle = pen.fillStyle = CYAN;
  pen.lineWidth = 4;
  pen.strokeRect(left, top, width * 0.46, height * 0.69);
  pen.font = `700 ${type}px ${MONO}`;
  pen.fillRect(left - 2, top - type * 1.3, pen.measureText(read(`tag${index}`)).width + 20, type * 1.3);
  pen.textAlign = 'left';
  pen.fillStyle = INK;
  pen.fillText(read(`tag${index}`), left + 8, top - type * 1.1);
  pen.textAlign = 'right';
  pen.fillStyle = '#fff';
  pen.fillText(read(`stamp${index}`), x + width - 12, y + height - type * 1.2);
  return write(pen, read(`caption${index}`), 'italic', index === 0 ? 36 : 30, y + height + 14, x, width);
}

/** `read` gives the text that the page shows for one of the HUD's values. */
export function composeKeepsake(read: Read, photos: HTMLCanvasElement[], credit: string): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('The picture could not be made.');
  pen.fillStyle = '#fbf3dc';
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  pen.textBaseline = 'top';

  let y = write(pen, read('word.masthead'), 'italic 700', 72, 52);
  y = write(pen, `${read('day')}  ·  ${read('word.price')}`, '400', 28, rule(pen, y + 6, 2) + 10);
  y = rule(pen, rule(pen, y + 4, 2) + 4, 5);
  y = write(pen, read('headline'), '900', 70, y + 24) + 14;
  const half = (COLUMN - GUTTER) / 2;
  const [lead, ...others] = photos;
  if (lead) y = print(pen, read, lead, 0, MARGIN, y, COLUMN) + 22;
  y = Math.max(
    y,
    ...others.map((photo, at) => print(pen, read, photo, at + 1, MARGIN + at * (half + GUTTER), y, half)),
  );
  y = write(pen, read('notice'), '700', 30, rule(pen, y + 18, 2) + 20);
  y = write(pen, credit, '400', 26, rule(pen, y + 18, 2) + 16);

  const trimmed = Object.assign(document.createElement('canvas'), {
    width: WIDTH,
    height: Math.ceil(y + 30),
  });
  trimmed.getContext('2d')?.drawImage(canvas, 0, 0);
  return trimmed;
}
