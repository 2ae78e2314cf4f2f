type Child = Node | string | false | undefined;
type Properties<Target> = Partial<Omit<Target, 'innerHTML' | 'outerHTML'>>;

/** Makes an element. Strings become text nodes, so nothing from a shader or a link can become markup. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Properties<HTMLElementTagNameMap[Tag]> | string = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  Object.assign(element, typeof properties === 'string' ? { className: properties } : properties);
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

/** Tells a `Panel` which element this one stands for, among others like it. */
export function keyed<Target extends HTMLElement>(key: string, element: Target): Target {
  element.dataset.key = key;
  return element;
}

/** Lets `Some/LongName` wrap between its words. */
export function breakable(name: string): Child[] {
  return name.split(/(?<=[a-z/_])(?=[A-Z])/).flatMap((word, at) => (at > 0 ? [h('wbr'), word] : word));
}

export function button(label: string, action: () => unknown, className = ''): HTMLButtonElement {
  return h('button', { type: 'button', className, onclick: () => action() }, label);
}

/** The style sheet draws the icon. */
export function iconButton(icon: string, label: string, action: () => unknown): HTMLButtonElement {
  return h('button', { type: 'button', className: `icon ${icon}`, ariaLabel: label, title: label, onclick: action });
}

/** A row of buttons of which one is pressed. */
export function segments<Value extends string>(
  name: string,
  labels: Partial<Record<Value, string>>,
  chosen: Value | undefined,
  choose: (value: Value) => void,
): HTMLElement {
  const buttons = (Object.entries(labels) as [Value, string][]).map(([value, label]) =>
    keyed(
      value,
      Object.assign(
        button(label, () => choose(value)),
        { ariaPressed: String(value === chosen) },
      ),
    ),
  );
  return h('div', { className: 'segments', role: 'group', ariaLabel: name }, ...buttons);
}

export function openDialog(title: string, ...content: Child[]): HTMLDialogElement {
  const close = iconButton('close', 'Close', () => dialog.close());
  const heading = h('header', {}, h('h2', {}, title), close);
  const dialog = h('dialog', { ariaLabel: title, onclose: () => dialog.remove() }, heading, ...content);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function pickFiles(properties: Properties<HTMLInputElement>, take: (files: File[]) => unknown): void {
  const input = h('input', { type: 'file', ...properties, onchange: () => take([...(input.files ?? [])]) });
  input.click();
}

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  h('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function titleCase(name: string): string {
  return name[0].toUpperCase() + name.slice(1).replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
}
