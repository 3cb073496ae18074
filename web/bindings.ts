// Binds the engine's named values to elements, by their data attributes. Values only ever become text.
import { stencil } from './stencil.ts';

type Apply = (value: string) => void;
type Bindable = HTMLElement | SVGElement;

/** "x:left y:top" gives [["x", "left"], ["y", "top"]]. */
function pairsOf(list = ''): [string, string][] {
  return [...list.matchAll(/(\S+):(\S+)/g)].map(([, key = '', name = '']) => [key, name]);
}

function expandRepeats(root: ParentNode): void {
  let template: HTMLTemplateElement | null;
  while ((template = root.querySelector('template[data-repeat]'))) {
    const copies = Array.from({ length: Number(template.dataset.repeat) }, (_, index) => {
      const copy = template?.content.cloneNode(true) as DocumentFragment;
      for (const { dataset } of copy.querySelectorAll<Bindable>('*')) {
        for (const [key, value = ''] of Object.entries(dataset))
          dataset[key] = value.replaceAll('#', String(index));
      }
      return copy;
    });
    template.replaceWith(...copies);
  }
}

export class Bindings {
  private readonly values = new Map<string, string>();
  private readonly bound = new Map<string, Apply[]>();

  /** `onShown` hears that something appeared or went away. */
  constructor(private readonly onShown: () => void) {}

  set(name: string, value: string): void {
    this.values.set(name, value);
    for (const apply of this.bound.get(name) ?? []) apply(value);
  }

  watch(name: string, apply: Apply): void {
    this.bound.set(name, [...(this.bound.get(name) ?? []), apply]);
    apply(this.values.get(name) ?? '');
  }

  bind(root: ParentNode): void {
    expandRepeats(root);
    for (const node of root.querySelectorAll<Bindable>('*')) this.bindOne(node);
  }

  private bindOne(node: Bindable): void {
    const { text, show, state, vars, attr } = node.dataset;
    if ('stencil' in node.dataset) {
      if (text) this.watch(text, (value) => stencil(node, value));
      else stencil(node, node.textContent.trim());
    } else if (text) {
      this.watch(text, (value) => (node.textContent = value));
    }
    if (show) {
      this.watch(show, (value) => {
        if (node.hasAttribute('hidden') === !value) return;
        node.toggleAttribute('hidden', !value);
        this.onShown();
      });
    }
    if (state) this.watch(state, (value) => (node.dataset.value = value));
    for (const [key, name] of pairsOf(vars))
      this.watch(name, (value) => node.style.setProperty(`--${key}`, value));
    for (const [key, name] of pairsOf(attr)) {
      this.watch(name, (value) => (value ? node.setAttribute(key, value) : node.removeAttribute(key)));
    }
  }
}
