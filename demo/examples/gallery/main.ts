import hljs from 'highlight.js/lib/core';
import typescript from 'highlight.js/lib/languages/typescript';
import { exampleFor, examples } from './catalog';

hljs.registerLanguage('ts', typescript);

const sources = import.meta.glob<string>(['../art.ts', '../*/*.ts', '!./*.ts'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

const byId = (id: string): HTMLElement => document.getElementById(id)!;

function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElementTagNameMap[Tag] {
  return Object.assign(document.createElement(tag), properties);
}

function markCurrent(list: HTMLElement, index: number): void {
  [...list.children].forEach((child, i) => child.setAttribute('aria-current', String(i === index)));
}

function showSource(files: string[], index: number): void {
  markCurrent(byId('files'), index);
  byId('code').innerHTML = hljs.highlight(sources[`../${files[index]}`], { language: 'ts' }).value;
  byId('code').parentElement!.scrollTo(0, 0);
}

function showKeyboardFocus(): void {
  const hasKeys = !!document.querySelector('iframe')?.contentDocument?.hasFocus();
  document.body.classList.toggle('has-keys', hasKeys);
  byId('keyboard').textContent = hasKeys
    ? 'The example has the keyboard'
    : 'Click the example to give it the keyboard';
}

function showExample(): void {
  const example = exampleFor(location.hash.slice(1));
  const { id, title, hint, files } = example;
  const src = `run.html?${id}`;
  document.title = `${title} · phaser-input-system`;
  byId('title').textContent = title;
  byId('hint').textContent = hint;
  byId('alone').setAttribute('href', src);
  // A new frame each time, since changing a frame's address adds to the browser's history.
  const frame = create('iframe', { src, title, className: id });
  frame.onload = (): void => {
    for (const type of ['focus', 'blur'])
      frame.contentWindow!.addEventListener(type, () => setTimeout(showKeyboardFocus));
    showKeyboardFocus();
  };
  byId('stage').replaceChildren(frame);
  showKeyboardFocus();

  const tabs = files.map((path, i) =>
    create('button', { textContent: path.split('/').pop(), onclick: () => showSource(files, i) }),
  );
  byId('files').replaceChildren(...tabs);
  showSource(files, 0);

  const index = examples.indexOf(example);
  markCurrent(byId('examples'), index);
  byId('examples').children[index].scrollIntoView({ block: 'nearest', inline: 'center' });
}

// The manual exists only in the built site.
byId('api').hidden = import.meta.env.DEV;
byId('examples').append(
  ...examples.map(({ id, title }) => create('a', { href: `#${id}`, textContent: title })),
);
addEventListener('hashchange', showExample);
showExample();
