export interface Include {
  /** As written between the quotes or angle brackets. */
  header: string;
  quoted: boolean;
  line: number;
}

export function includesOf(source: string): Include[] {
  return source.split('\n').flatMap((text, index) => {
    const [, opener, header] = /^\s*#\s*include\s*(["<])([^">]+)[">]/.exec(text) ?? [];
    return header ? [{ header, quoted: opener === '"', line: index + 1 }] : [];
  });
}
