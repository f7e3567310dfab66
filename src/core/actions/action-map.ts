import { fold, inWords, knownName, quote, unknownName } from '../../util/names';
import type { ActionDefinition } from './definition';
import { properName } from './spellings';

/** Action definitions by name. */
export type Definitions = Record<string, ActionDefinition>;

/** A named set of actions: one input mode, such as on foot or driving. */
export interface ActionMap<D extends Definitions = Definitions> {
  readonly name: string;
  readonly actions: D;
}

/** The latest map of each name, so that saved bindings can be checked before a map is in use. */
export const declaredMaps = new Map<string, ActionMap>();

export const declaredNames = (): string[] => [...declaredMaps.values()].map(({ name }) => name);

/** The actions or controls that are held together in a step of a sequence. */
export const partsOfStep = (step: string): string[] => `${step}`.split('+').map((it) => it.trim());

/** Declares a set of actions. Saved bindings refer to `name`, so keep it the same. */
export function actionMap<D extends Definitions>(name: string, definitions: D): ActionMap<D> {
  if (typeof name !== 'string' || !name || !definitions) {
    throw new Error("An action map needs a name and actions: actionMap('hero', { ... }).");
  }
  if (name.includes('.')) throw new Error(`The map name "${name}" cannot have a dot in it.`);
  const siblings: ActionDefinition[] = [];
  const folded = new Set<string>();
  const entries = Object.entries(definitions).map(([key, definition]) => {
    if (!definition?.defaults) {
      throw new Error(`"${key}" must be button(), axis() or vector(), not ${quote(definition)}.`);
    }
    const { sequence = [], endsWith } = definition.options;
    for (const part of sequence.flat().flatMap(partsOfStep)) {
      if (!Object.hasOwn(definitions, part)) properName(part);
    }
    if (endsWith !== undefined) {
      const isOther = (it: string): boolean => it !== key && definitions[it]?.shape === 'button';
      knownName('button', endsWith, Object.keys(definitions).filter(isOther));
    }
    if (folded.has(fold(key))) {
      throw new Error(`"${key}" differs from another action only by letter case or spacing.`);
    }
    folded.add(fold(key));
    const { label } = definition.options;
    siblings.push({
      ...definition,
      id: `${name}.${key}`,
      siblings,
      get label() {
        return (typeof label === 'function' ? label() : label) || inWords(key);
      },
    });
    return [key, siblings.at(-1)];
  });
  const map = { name, actions: Object.fromEntries(entries) as D };
  declaredMaps.set(fold(name), map);
  return map;
}

/** A live action, its definition in a map, or its name as `map.action`. */
export type ActionRef = { readonly definition: ActionDefinition } | ActionDefinition | string;

/** The definition behind any way of naming an action. */
export function definitionOf(action: ActionRef): ActionDefinition {
  if (typeof action !== 'string') {
    const definition = action && 'definition' in action ? action.definition : action;
    if (!definition?.id) throw new Error('Expected an action of an action map, such as hero.jump.');
    return definition;
  }
  const [mapName] = action.split('.');
  const map = declaredMaps.get(fold(mapName));
  if (!map) throw unknownName('action map', mapName, declaredNames());
  const definitions = Object.values(map.actions);
  const found = definitions.find(({ id }) => fold(id) === fold(action));
  if (found) return found;
  const ids = definitions.map(({ id }) => id);
  throw unknownName('action', action, ids);
}

/** For arguments that take an action or bindings: the action, if that is what was given. */
export const actionIn = (target: unknown): ActionDefinition | undefined =>
  'definition' in Object(target) || 'defaults' in Object(target)
    ? definitionOf(target as ActionRef)
    : undefined;
