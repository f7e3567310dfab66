import { fold } from '../../util/errors';
import { definitionOf } from '../action-map';
import type { Binding, BindingList } from '../binding';
import type { ActionDefinition } from '../definition';
import { properBindings } from '../grammar';
import { problemWith, type BindingsProblem } from './problem';
import { Saved, type Entry } from './saved-format';
import { readLayout, type TouchLayout } from './touch-layout';
import { combinationsOf } from '../combinations';

const wiring = (bindings: readonly Binding[]): string =>
  JSON.stringify(
    bindings.map((binding) =>
      combinationsOf(binding, 'button').map(({ held, absent, direction }) => [
        held.map((control) => control.name),
        absent.map((control) => control.name),
        direction,
      ]),
    ),
  );

/** What differs from the defaults. An entry that cannot be read is reported once, and kept. */
export class Overrides {
  saved = new Saved();
  /** What each entry means, or `undefined` if it is unreadable. */
  private readonly meanings = new WeakMap<Entry, unknown>();
  private readonly reported = new WeakSet<Entry>();

  constructor(private readonly report: (problem: BindingsProblem) => void) {}

  bindings({ id, shape, defaults }: ActionDefinition): readonly Binding[] {
    const entry = this.saved.bindings.size ? this.saved.bindings.get(fold(id)) : undefined;
    return this.read(entry, (value) => properBindings(value as BindingList, shape)) ?? defaults;
  }

  layout(name: string): TouchLayout | undefined {
    return this.read(this.saved.layout.get(fold(name)), readLayout);
  }

  setBindings(definition: ActionDefinition, bindings: readonly Binding[]): void {
    const [map, ...action] = definition.id.split('.');
    const changed = wiring(bindings) !== wiring(definition.defaults);
    this.bindings(definition);
    this.write(this.saved.bindings, [map, action.join('.')], changed ? bindings : undefined);
  }

  setLayout(name: string, layout: TouchLayout | undefined): void {
    this.write(this.saved.layout, [name], layout && readLayout(layout));
  }

  /** Drops every entry that is understood. The rest may be another version's, so it stays. */
  clear(): void {
    for (const entries of [this.saved.bindings, this.saved.layout]) {
      for (const [key, entry] of entries) if (this.meanings.get(entry)) entries.delete(key);
    }
  }

  /** Takes new content, checks it, and carries over whatever was unreadable in the old. */
  replace(saved: Saved, carryOver: boolean): void {
    this.clear();
    const old = this.saved;
    this.saved = saved;
    for (const entry of saved.bindings.values()) {
      try {
        this.bindings(definitionOf(entry.path.join('.')));
      } catch (error) {
        // Its map may yet be declared, so it is not marked as unreadable.
        this.complain(entry, error);
      }
    }
    for (const { path } of saved.layout.values()) this.layout(path[0]);
    if (!carryOver) return;
    saved.kept = [...new Set([...saved.kept, ...old.kept].map((it) => JSON.stringify(it)))].map(
      (it) => JSON.parse(it),
    );
    for (const section of ['bindings', 'layout'] as const) {
      for (const [key, entry] of old[section]) {
        const rival = saved[section].get(key);
        if (!rival) saved[section].set(key, entry);
        else if (JSON.stringify(rival.value) !== JSON.stringify(entry.value)) saved.keep(entry);
      }
    }
  }

  private read<T>(entry: Entry | undefined, parse: (value: unknown) => T): T | undefined {
    if (entry && !this.meanings.has(entry)) {
      this.meanings.set(entry, undefined);
      try {
        this.meanings.set(entry, parse(entry.value));
      } catch (error) {
        this.complain(entry, error);
      }
    }
    return entry && (this.meanings.get(entry) as T | undefined);
  }

  private write(entries: Map<string, Entry>, path: string[], value: unknown): void {
    const key = fold(path.join('.'));
    const old = entries.get(key);
    if (old && !this.meanings.get(old)) this.saved.keep(old);
    if (!value) return void entries.delete(key);
    const entry = { path, value };
    entries.set(key, entry);
    this.meanings.set(entry, value);
  }

  private complain(entry: Entry, cause: unknown): void {
    if (!this.reported.has(entry)) this.report(problemWith(entry.path.join('.'), cause));
    this.reported.add(entry);
  }
}
